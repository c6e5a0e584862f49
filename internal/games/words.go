package games

import "hanpan/internal/lang"

// The names of seats that several games have.
const (
	YouName      lang.Message = "You"
	ComputerName lang.Message = "Computer"
)

// PlayerName names one of two people at the same keyboard, from 1.
func PlayerName(number int) string { return lang.Text("Player {number}", number) }
