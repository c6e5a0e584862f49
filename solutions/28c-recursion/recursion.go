// Package recursion answers questions about stones by asking smaller ones.
package recursion

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

// Triangle returns the number of stones in a triangle whose rows hold 1, 2
// and so on up to rows stones. The number of rows must not be negative.
func Triangle(rows int) int {
	if rows == 0 {
		return 0
	}
	return rows + Triangle(rows-1)
}

// Room counts the free points in an unbroken line from p in direction d,
// starting with p itself.
func Room(b grid.Board, p grid.Point, d five.Direction) int {
	if !b.Free(p) {
		return 0
	}
	return 1 + Room(b, d.From(p, 1), d)
}

// CanWin reports whether side s could have five in a row with at most the
// given number of further stones. It leaves the board as it found it.
func CanWin(b grid.Board, s grid.Stone, stones int) bool {
	if five.Winner(b) == s {
		return true
	}
	if stones == 0 {
		return false
	}
	for p := range b.Points() {
		if !b.Free(p) {
			continue
		}
		b.Set(p, s)
		wins := CanWin(b, s, stones-1)
		b.Set(p, grid.Empty)
		if wins {
			return true
		}
	}
	return false
}
