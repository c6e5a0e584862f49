// Task 4: the Korean rules forbid six and a double four too. Only renju does.
package renju

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func (r Rules) Forbid(b grid.Board, p grid.Point, s grid.Stone) error {
	if !r.Restricts(s) || r.MakesFive(b, p, s) {
		return nil
	}
	b.Set(p, s)
	defer b.Set(p, grid.Empty)

	fours, threes := 0, 0
	for _, d := range five.Directions() {
		if five.Run(b, p, d, s) >= 6 {
			return ErrOverline
		}
		fours += Fours(b, p, d)
		if r.isRealThree(b, p, d) {
			threes++
		}
	}
	if fours >= 2 {
		return ErrDoubleFour
	}
	if threes >= 2 {
		return ErrDoubleThree
	}
	return nil
}
