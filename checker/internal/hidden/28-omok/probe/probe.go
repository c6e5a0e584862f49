// Package probe calls lesson 28.
package probe

import (
	"errors"
	"fmt"

	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

// The answers that the checks' cases share with the probe.
const (
	Refused lang.Message = "{point}, an error that wraps ErrNotPoint"
	Played  lang.Message = "events {kinds}, {error}"
)

func ParseRowCol(text string) lang.Message { return parsed(omok.ParseRowCol(text)) }

type Name struct {
	Text string
	Size int
}

func ParseName(in Name) lang.Message { return parsed(omok.ParseName(in.Text, in.Size)) }

func parsed(p grid.Point, err error) lang.Message {
	switch {
	case err == nil:
		return lang.Literal(fmt.Sprint(p, ", nil"))
	case errors.Is(err, omok.ErrNotPoint):
		return lang.With(Refused, p)
	}
	return lang.With("{point}, an error that does not wrap ErrNotPoint", p)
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
	Result lang.Message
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

func play(g *omok.Game, moves []grid.Point, result lang.Message) lang.Message {
	for _, p := range moves {
		events, err := g.Play(p)
		kinds := []string{}
		for _, e := range events {
			kinds = append(kinds, map[omok.EventKind]string{omok.Placed: "Placed", omok.Won: "Won", omok.Drawn: "Drawn"}[e.Kind])
		}
		result = lang.With(Played, kinds, errorName(err))
		if len(events) > 0 && events[0].Move.Point != p {
			result = lang.With("{result} (the events are of another move)", result)
		}
	}
	return result
}

func state(g *omok.Game, result lang.Message) State {
	return State{Result: result, Board: g.Board().String(), Turn: g.Turn(), Moves: g.Moves()}
}

func errorName(err error) lang.Message {
	switch {
	case err == nil:
		return lang.Literal("nil")
	case errors.Is(err, grid.ErrOffBoard):
		return lang.Literal("ErrOffBoard")
	case errors.Is(err, grid.ErrTaken):
		return lang.Literal("ErrTaken")
	case errors.Is(err, omok.ErrOver):
		return lang.Literal("ErrOver")
	case errors.Is(err, omok.ErrNoMoves):
		return lang.Literal("ErrNoMoves")
	}
	return lang.With("the error {err:q}", err)
}
