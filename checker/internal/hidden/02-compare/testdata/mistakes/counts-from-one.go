// Task 1: the constants count from 1. iota is 0 on the first line of a const block, so
// that happens if 1 is added, or if another line comes before Draw.
package compare

const (
	Draw Result = iota + 1
	PlayerWins
	ComputerWins
)
