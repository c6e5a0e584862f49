// Package renju holds omok's five rule sets, with their forbidden moves.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

// Wins reports whether a run of the given length wins for side s.
func (r Rules) Wins(s grid.Stone, length int) bool {
	if r == Standard || r == Korean || (r == Renju && s == grid.Black) {
		return length == 5
	}
	return length >= 5
}

// Fours counts the fours along d that the stone on p is part of: 0, 1 or 2.
// An open four counts once.
func Fours(b grid.Board, p grid.Point, d five.Direction) int {
	if isOpenFour(b, p, d) {
		return 1
	}
	return len(FivePoints(b, p, d))
}

// OpenFourPoints returns the free points where one more stone would put the
// stone on p into an open four along d. It leaves the board as it found it.
func OpenFourPoints(b grid.Board, p grid.Point, d five.Direction) []grid.Point {
	s := b.At(p)
	var points []grid.Point
	for _, end := range five.Ends(b, p, d, s) {
		if !b.Free(end) {
			continue
		}
		b.Set(end, s)
		if isOpenFour(b, p, d) {
			points = append(points, end)
		}
		b.Set(end, grid.Empty)
	}
	return points
}

// Forbid returns the reason why s may not play the free point p, or nil. It
// tries stones out on b, and leaves the board as it found it.
func (r Rules) Forbid(b grid.Board, p grid.Point, s grid.Stone) error {
	if !r.Restricts(s) || r.MakesFive(b, p, s) {
		return nil
	}
	b.Set(p, s)
	defer b.Set(p, grid.Empty)

	fours, threes := 0, 0
	for _, d := range five.Directions() {
		if r == Renju && five.Run(b, p, d, s) >= 6 {
			return ErrOverline
		}
		fours += Fours(b, p, d)
		if r.isRealThree(b, p, d) {
			threes++
		}
	}
	if r == Renju && fours >= 2 {
		return ErrDoubleFour
	}
	if threes >= 2 {
		return ErrDoubleThree
	}
	return nil
}

// isRealThree reports whether the stone on p is part of a three along d that
// a legal move, other than a five, could turn into an open four.
func (r Rules) isRealThree(b grid.Board, p grid.Point, d five.Direction) bool {
	s := b.At(p)
	for _, next := range OpenFourPoints(b, p, d) {
		if !r.MakesFive(b, next, s) && r.Forbid(b, next, s) == nil {
			return true
		}
	}
	return false
}

// isOpenFour reports whether the stone on p is one of four in a row along d,
// where either end would make exactly five.
func isOpenFour(b grid.Board, p grid.Point, d five.Direction) bool {
	return five.Run(b, p, d, b.At(p)) == 4 && len(FivePoints(b, p, d)) == 2
}
