// Package probe calls lesson 31.
package probe

import (
	"errors"
	"slices"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
)

type Position struct {
	Rules renju.Rules
	Board string
	Turn  grid.Stone
}

func (in Position) View() renju.View {
	return renju.View{Rules: in.Rules, Board: grid.MustParse(in.Board), Turn: in.Turn}
}

type Look struct {
	Position  Position
	Point     grid.Point
	Direction five.Direction
}

func ShapeAt(in Look) threats.Shape {
	return threats.ShapeAt(in.Position.View().Board, in.Point, in.Direction, in.Position.Turn)
}

func Score(in Look) int { return threats.Score(in.Position.View(), in.Point) }

// Choice is a point if Found. Fault describes an error other than ErrNoMove,
// or a change to the board.
type Choice struct {
	Point grid.Point
	Found bool
	Fault lang.Message
}

func choice(v renju.View, in Position, p grid.Point, found bool) Choice {
	if !slices.EqualFunc(v.Board, grid.MustParse(in.Board), slices.Equal) {
		return Choice{Fault: "a board that has been changed"}
	}
	if !found {
		return Choice{}
	}
	return Choice{Point: p, Found: true}
}

func Urgent(in Position) Choice {
	v := in.View()
	p, found := threats.Urgent(v)
	return choice(v, in, p, found)
}

type Turn struct {
	Position Position
	Seed     uint64
}

func Greedy(in Turn) Choice {
	v := in.Position.View()
	p, err := threats.Greedy(v, probekit.Rand(in.Seed))
	if err != nil && !errors.Is(err, threats.ErrNoMove) {
		return Choice{Fault: lang.With("an error that is not ErrNoMove: {err}", err)}
	}
	return choice(v, in.Position, p, err == nil)
}
