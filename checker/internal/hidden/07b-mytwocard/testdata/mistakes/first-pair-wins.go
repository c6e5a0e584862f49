// Task 4: the lower of two pairs can win, as when one hand's pair is looked at without the other's.
package main

func winner(you, computer hand) string {
	switch {
	case you.isPair() && you != computer:
		return "you"
	case computer.isPair() && you != computer:
		return "computer"
	case you.sum() > computer.sum():
		return "you"
	case computer.sum() > you.sum():
		return "computer"
	}
	return "draw"
}
