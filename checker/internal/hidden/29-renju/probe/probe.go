// Package probe calls lesson 29.
package probe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
)

type Row struct {
	Rules  renju.Rules
	Side   grid.Stone
	Length int
}

func Wins(in Row) bool { return in.Rules.Wins(in.Side, in.Length) }

type Look struct {
	Board     string
	Point     grid.Point
	Direction five.Direction
}

func Fours(in Look) int { return renju.Fours(grid.MustParse(in.Board), in.Point, in.Direction) }

func OpenFourPoints(in Look) string {
	b := grid.MustParse(in.Board)
	before := b.Clone()
	points := renju.OpenFourPoints(b, in.Point, in.Direction)
	slices.SortFunc(points, func(p, q grid.Point) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) })
	return fmt.Sprint(points) + changes(b, before)
}

type Move struct {
	Rules renju.Rules
	Board string
	Point grid.Point
	Side  grid.Stone
}

func Forbid(in Move) string {
	b := grid.MustParse(in.Board)
	before := b.Clone()
	return errorName(in.Rules.Forbid(b, in.Point, in.Side)) + changes(b, before)
}

func errorName(err error) string {
	switch {
	case err == nil:
		return "nil"
	case errors.Is(err, renju.ErrOverline):
		return "ErrOverline"
	case errors.Is(err, renju.ErrDoubleFour):
		return "ErrDoubleFour"
	case errors.Is(err, renju.ErrDoubleThree):
		return "ErrDoubleThree"
	}
	return fmt.Sprintf("the error %q", err)
}

func changes(b, before grid.Board) string {
	if slices.EqualFunc(b, before, slices.Equal) {
		return ""
	}
	for p := range b.Points() {
		if b.At(p) != before.At(p) {
			return fmt.Sprintf(", and %v is left %v", p, b.At(p))
		}
	}
	return ""
}
