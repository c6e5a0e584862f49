// Package probe calls lesson 29.
package probe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hanpan/internal/lang"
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

func OpenFourPoints(in Look) lang.Message {
	b := grid.MustParse(in.Board)
	before := b.Clone()
	points := renju.OpenFourPoints(b, in.Point, in.Direction)
	slices.SortFunc(points, func(p, q grid.Point) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) })
	return withChanges(lang.Literal(fmt.Sprint(points)), b, before)
}

type Move struct {
	Rules renju.Rules
	Board string
	Point grid.Point
	Side  grid.Stone
}

func Forbid(in Move) lang.Message {
	b := grid.MustParse(in.Board)
	before := b.Clone()
	return withChanges(errorName(in.Rules.Forbid(b, in.Point, in.Side)), b, before)
}

func errorName(err error) lang.Message {
	switch {
	case err == nil:
		return lang.Literal("nil")
	case errors.Is(err, renju.ErrOverline):
		return lang.Literal("ErrOverline")
	case errors.Is(err, renju.ErrDoubleFour):
		return lang.Literal("ErrDoubleFour")
	case errors.Is(err, renju.ErrDoubleThree):
		return lang.Literal("ErrDoubleThree")
	}
	return lang.With("the error {err:q}", err)
}

func withChanges(result lang.Message, b, before grid.Board) lang.Message {
	if slices.EqualFunc(b, before, slices.Equal) {
		return result
	}
	for p := range b.Points() {
		if b.At(p) != before.At(p) {
			return lang.With("{result}, and {point} is left {stone}", result, p, b.At(p))
		}
	}
	return result
}
