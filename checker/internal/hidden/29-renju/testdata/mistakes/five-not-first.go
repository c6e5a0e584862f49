// Task 4: a move that makes five can still be forbidden. A five wins, whatever
// else it makes.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func (r Rules) Forbid(b grid.Board, p grid.Point, s grid.Stone) error {
	if !r.Restricts(s) {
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
