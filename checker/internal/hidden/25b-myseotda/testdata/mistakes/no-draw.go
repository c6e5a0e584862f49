// Task 4: equal scores give one side the win, as with an else that takes every case but one.
package main

func winner(player, computer int) string {
	switch {
	case player > computer:
		return "you"
	case player <= computer:
		return "computer"
	default:
		return "nobody"
	}
}
