// Package recursion answers questions about stones by asking smaller ones.
package recursion

import (
	grid "hanpan/lessons/26-grid"
	five "hanpan/lessons/27-five"
)

// Triangle returns the number of stones in a triangle whose rows hold 1, 2
// and so on up to rows stones. The number of rows must not be negative.
func Triangle(rows int) int {
	// TODO(task 1): a base case, then the bottom row and a smaller triangle.
	return 0
}

// Room counts the free points in an unbroken line from p in direction d,
// starting with p itself.
func Room(b grid.Board, p grid.Point, d five.Direction) int {
	// TODO(task 2): a base case, then this point and the room after it.
	return 0
}

// CanWin reports whether side s could have five in a row with at most the
// given number of further stones. It leaves the board as it found it.
func CanWin(b grid.Board, s grid.Stone, stones int) bool {
	// TODO(task 3): two base cases, then try, ask and take back.
	return false
}
