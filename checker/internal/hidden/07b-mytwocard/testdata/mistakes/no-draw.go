// Task 3: equal sums have a winner, as when there are two branches for three outcomes.
package main

func winner(you, computer hand) string {
	switch {
	case you.isPair() && !computer.isPair():
		return "you"
	case computer.isPair() && !you.isPair():
		return "computer"
	case you.sum() > computer.sum():
		return "you"
	}
	return "computer"
}
