// Task 1: the constants count from 1. A plain iota starts at 0.
package compare

const (
	Draw Result = iota + 1
	PlayerWins
	ComputerWins
)
