// Package renju holds omok's five rule sets, with their forbidden moves.
package renju

import (
	grid "hanpan/lessons/26-grid"
	five "hanpan/lessons/27-five"
)

// Wins reports whether a run of the given length wins for side s.
func (r Rules) Wins(s grid.Stone, length int) bool {
	// TODO(task 1): exactly five, or five and more?
	return false
}

// Fours counts the fours along d that the stone on p is part of: 0, 1 or 2.
// An open four counts once.
func Fours(b grid.Board, p grid.Point, d five.Direction) int {
	// TODO(task 2): count with FivePoints and isOpenFour.
	return 0
}

// OpenFourPoints returns the free points where one more stone would put the
// stone on p into an open four along d. It leaves the board as it found it.
func OpenFourPoints(b grid.Board, p grid.Point, d five.Direction) []grid.Point {
	// TODO(task 3): try a stone on each free end of the run.
	return nil
}

// Forbid returns the reason why s may not play the free point p, or nil. It
// tries stones out on b, and leaves the board as it found it.
func (r Rules) Forbid(b grid.Board, p grid.Point, s grid.Stone) error {
	// TODO(task 4): allow a five; refuse six or more, and a double four.
	// TODO(task 5): refuse two real threes.
	return nil
}

// isRealThree reports whether the stone on p is part of a three along d that
// a legal move, other than a five, could turn into an open four.
func (r Rules) isRealThree(b grid.Board, p grid.Point, d five.Direction) bool {
	// TODO(task 5): ask Forbid about each of the OpenFourPoints.
	return false
}

// isOpenFour reports whether the stone on p is one of four in a row along d,
// where either end would make exactly five.
func isOpenFour(b grid.Board, p grid.Point, d five.Direction) bool {
	// TODO(task 2): look at the length of the run, and at FivePoints.
	return false
}
