// Given: what a game needs to know about its rules, and the simplest rules.

package omok

import (
	grid "hanpan/lessons/26-grid"
	five "hanpan/lessons/27-five"
)

// Rules says which rows win and which moves are not allowed.
type Rules interface {
	// Wins reports whether a run of the given length wins for side s.
	Wins(s grid.Stone, length int) bool
	// Forbid returns the reason why s may not play the free point p, or nil.
	Forbid(b grid.Board, p grid.Point, s grid.Stone) error
}

// The simple game's board and first side.
const (
	SimpleSize  = 10
	SimpleFirst = grid.White
)

// NewSimple returns the simple game: five or more win, and nothing is forbidden.
func NewSimple() *Game {
	return New(simple{}, grid.New(SimpleSize), SimpleFirst)
}

type simple struct{}

func (simple) Wins(_ grid.Stone, length int) bool { return length >= 5 }

func (simple) Forbid(grid.Board, grid.Point, grid.Stone) error { return nil }

// WinningLine returns the winning row that the stone on p is part of, or nil.
func WinningLine(rules Rules, b grid.Board, p grid.Point) []grid.Point {
	s := b.At(p)
	if s == grid.Empty {
		return nil
	}
	for _, d := range five.Directions() {
		if rules.Wins(s, five.Run(b, p, d, s)) {
			return five.Line(b, p, d, s)
		}
	}
	return nil
}
