// Stones are tried on copies of the board, and each kind of fault has a pass of
// its own.
package renju

import (
	"fmt"
	"slices"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func (r Rules) Wins(s grid.Stone, length int) bool {
	switch r {
	case Simple, Freestyle:
		return length > 4
	case Renju:
		return length == 5 || (length > 5 && s == grid.White)
	}
	return length == 5
}

func Fours(b grid.Board, p grid.Point, d five.Direction) int {
	count := len(FivePoints(b, p, d))
	if isOpenFour(b, p, d) {
		count--
	}
	return count
}

func isOpenFour(b grid.Board, p grid.Point, d five.Direction) bool {
	ends := FivePoints(b, p, d)
	return len(ends) == 2 && d.From(ends[0], 5) == ends[1]
}

func with(b grid.Board, p grid.Point, s grid.Stone) grid.Board {
	b = b.Clone()
	b.Set(p, s)
	return b
}

func OpenFourPoints(b grid.Board, p grid.Point, d five.Direction) []grid.Point {
	points := []grid.Point{}
	for step := 3; step >= -3; step-- {
		if q := d.From(p, step); b.Free(q) && !isOpenFour(b, p, d) && isOpenFour(with(b, q, b.At(p)), p, d) {
			points = append(points, q)
		}
	}
	return points
}

func (r Rules) Forbid(b grid.Board, p grid.Point, s grid.Stone) error {
	if r.MakesFive(b, p, s) || !r.Restricts(s) {
		return nil
	}
	b = with(b, p, s)
	var longest, fours, threes int
	for _, d := range five.Directions() {
		longest = max(longest, five.Run(b, p, d, s))
		fours += Fours(b, p, d)
	}
	switch {
	case r == Korean:
	case longest > 5:
		return fmt.Errorf("%v: %w", p, ErrOverline)
	case fours > 1:
		return fmt.Errorf("%v: %w", p, ErrDoubleFour)
	}
	for _, d := range five.Directions() {
		if r.isRealThree(b, p, d) {
			if threes++; threes == 2 {
				return ErrDoubleThree
			}
		}
	}
	return nil
}

func (r Rules) isRealThree(b grid.Board, p grid.Point, d five.Direction) bool {
	return slices.ContainsFunc(OpenFourPoints(b, p, d), func(q grid.Point) bool {
		return r.Forbid(b, q, b.At(p)) == nil && !r.MakesFive(b, q, b.At(p))
	})
}
