// Given: a game's state, and the questions that can be asked of it.

package omok

import (
	"errors"
	"fmt"
	"slices"

	grid "hanpan/solutions/26-grid"
)

// The errors of this package.
var (
	ErrNotPoint = errors.New("that is not a point")
	ErrOver     = errors.New("the game is over")
	ErrNoMoves  = errors.New("there is no move to take back")
)

// Move is one stone, put on one point.
type Move struct {
	Stone grid.Stone
	Point grid.Point
}

// EventKind tells events apart.
type EventKind int

// Every move is Placed. Won or Drawn follows if it ends the game.
const (
	Placed EventKind = iota
	Won
	Drawn
)

// Event is something that a move brought about.
type Event struct {
	Kind EventKind
	Move Move
	Line []grid.Point // the winning row, if Kind is Won
}

// Game is a game of omok. Only one goroutine may use it at a time.
type Game struct {
	rules Rules
	board grid.Board
	turn  grid.Stone
	moves []Move // a stack, with the latest move last
}

// New returns a game that starts from a copy of the board, with first to move.
func New(rules Rules, start grid.Board, first grid.Stone) *Game {
	return &Game{rules: rules, board: start.Clone(), turn: first}
}

// Board returns a copy of the board.
func (g *Game) Board() grid.Board { return g.board.Clone() }

// Size returns the length of the board's side.
func (g *Game) Size() int { return len(g.board) }

// Turn returns the side to move.
func (g *Game) Turn() grid.Stone { return g.turn }

// Moves returns a copy of the moves so far, oldest first.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Last returns the latest move, and whether there is one.
func (g *Game) Last() (Move, bool) {
	if len(g.moves) == 0 {
		return Move{}, false
	}
	return g.moves[len(g.moves)-1], true
}

// Winner returns the side that has won and its row, or grid.Empty and nil.
func (g *Game) Winner() (grid.Stone, []grid.Point) {
	if last, ok := g.Last(); ok {
		if line := WinningLine(g.rules, g.board, last.Point); line != nil {
			return last.Stone, line
		}
	}
	return grid.Empty, nil
}

// Over reports whether the game has ended: in a win, or in a draw because the
// side on turn has no legal point.
func (g *Game) Over() bool {
	if winner, _ := g.Winner(); winner != grid.Empty {
		return true
	}
	for p := range g.board.Points() {
		if g.allows(p) {
			return false
		}
	}
	return true
}

// Legal returns the points that Play accepts.
func (g *Game) Legal() []grid.Point {
	if g.Over() {
		return nil
	}
	var legal []grid.Point
	for p := range g.board.Points() {
		if g.allows(p) {
			legal = append(legal, p)
		}
	}
	return legal
}

// Check returns the reason why the side on turn may not play p, or nil. The
// error wraps ErrOver, grid.ErrOffBoard, grid.ErrTaken or the rules' own.
func (g *Game) Check(p grid.Point) error {
	if g.Over() {
		return fmt.Errorf("%v: %w", p, ErrOver)
	}
	if err := g.board.Clone().Place(p, g.turn); err != nil {
		return err
	}
	if err := g.rules.Forbid(g.board, p, g.turn); err != nil {
		return fmt.Errorf("%v: %w", p, err)
	}
	return nil
}

func (g *Game) allows(p grid.Point) bool {
	return g.board.Free(p) && g.rules.Forbid(g.board, p, g.turn) == nil
}

// events returns what the latest move brought about.
func (g *Game) events() []Event {
	last, _ := g.Last()
	events := []Event{{Kind: Placed, Move: last}}
	if winner, line := g.Winner(); winner != grid.Empty {
		return append(events, Event{Kind: Won, Move: last, Line: line})
	}
	if g.Over() {
		return append(events, Event{Kind: Drawn, Move: last})
	}
	return events
}

// Name returns the name of p on a board of the given size, as ParseName reads it.
func Name(p grid.Point, size int) string {
	return fmt.Sprintf("%c%d", 'a'+p.Col, size-p.Row)
}
