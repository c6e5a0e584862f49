// Task 4: two equal pairs have a winner, as when pairs are compared with no branch for a draw.
package main

func winner(you, computer hand) string {
	switch {
	case you.isPair() && computer.isPair() && you.sum() >= computer.sum():
		return "you"
	case you.isPair() && !computer.isPair():
		return "you"
	case computer.isPair() && !you.isPair():
		return "computer"
	case you.sum() > computer.sum():
		return "you"
	case computer.sum() > you.sum():
		return "computer"
	}
	return "draw"
}
