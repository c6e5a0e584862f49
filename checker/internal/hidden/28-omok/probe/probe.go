// Package probe calls lesson 28.
package probe

import (
	"errors"
	"fmt"

	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

func ParseRowCol(text string) string { return parsed(omok.ParseRowCol(text)) }

type Name struct {
	Text string
	Size int
}

func ParseName(in Name) string { return parsed(omok.ParseName(in.Text, in.Size)) }

func parsed(p grid.Point, err error) string {
	switch {
	case err == nil:
		return fmt.Sprint(p, ", nil")
	case errors.Is(err, omok.ErrNotPoint):
		return fmt.Sprint(p, ", an error that wraps ErrNotPoint")
	}
	return fmt.Sprint(p, ", an error that does not wrap ErrNotPoint")
}

// Script is a game under the simple rules, with White first. Undos calls of
// Undo follow the first moves, and the moves in Then follow those.
type Script struct {
	Board string
	Moves []grid.Point
	Undos int
	Then  []grid.Point
}

// State is the result of a script's last call, and the game after it.
type State struct {
	Result string
	Board  string
	Turn   grid.Stone
	Moves  []omok.Move
}

type rules struct{}

func (rules) Wins(_ grid.Stone, length int) bool              { return length >= 5 }
func (rules) Forbid(grid.Board, grid.Point, grid.Stone) error { return nil }

func Play(in Script) State {
	g := omok.New(rules{}, grid.MustParse(in.Board), grid.White)
	return state(g, play(g, in.Moves, ""))
}

func Undo(in Script) State {
	g := omok.New(rules{}, grid.MustParse(in.Board), grid.White)
	result := play(g, in.Moves, "")
	for range in.Undos {
		result = errorName(g.Undo())
	}
	return state(g, play(g, in.Then, result))
}

func play(g *omok.Game, moves []grid.Point, result string) string {
	for _, p := range moves {
		events, err := g.Play(p)
		kinds := []string{}
		for _, e := range events {
			kinds = append(kinds, map[omok.EventKind]string{omok.Placed: "Placed", omok.Won: "Won", omok.Drawn: "Drawn"}[e.Kind])
		}
		result = fmt.Sprintf("events %v, %s", kinds, errorName(err))
		if len(events) > 0 && events[0].Move.Point != p {
			result += " (the events are of another move)"
		}
	}
	return result
}

func state(g *omok.Game, result string) State {
	return State{Result: result, Board: g.Board().String(), Turn: g.Turn(), Moves: g.Moves()}
}

func errorName(err error) string {
	switch {
	case err == nil:
		return "nil"
	case errors.Is(err, grid.ErrOffBoard):
		return "ErrOffBoard"
	case errors.Is(err, grid.ErrTaken):
		return "ErrTaken"
	case errors.Is(err, omok.ErrOver):
		return "ErrOver"
	case errors.Is(err, omok.ErrNoMoves):
		return "ErrNoMoves"
	}
	return fmt.Sprintf("the error %q", err)
}
