package main

func winner(you, computer hand) string {
	switch {
	case you.sum() > computer.sum():
		return "you"
	case computer.sum() > you.sum():
		return "computer"
	}
	return "draw"
}
