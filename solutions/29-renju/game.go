// Given: lesson 28's game under any rule set, and what a bot sees of it.

package renju

import (
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

// Game is a game of omok that knows its rule set by name. It has all the
// methods of an omok.Game.
type Game struct {
	*omok.Game
	rules Rules
}

// NewGame returns a game on an empty board. Size 0 means the usual size.
func NewGame(r Rules, size int) (*Game, error) {
	if size == 0 {
		size = r.Size()
	}
	if err := r.CheckSize(size); err != nil {
		return nil, err
	}
	return View{Rules: r, Board: grid.New(size), Turn: r.First()}.Game(), nil
}

// Rules returns the game's rule set.
func (g *Game) Rules() Rules { return g.rules }

// View returns the position, with a board of its own.
func (g *Game) View() View {
	return View{Rules: g.rules, Board: g.Board(), Turn: g.Turn()}
}

// View is a position: all that a bot needs to choose a move.
type View struct {
	Rules Rules
	Board grid.Board
	Turn  grid.Stone
}

// Game returns a game that starts from the position.
func (v View) Game() *Game {
	return &Game{Game: omok.New(v.Rules, v.Board, v.Turn), rules: v.Rules}
}

// Allows reports whether the side on turn may play p. Like Forbid, it tries
// stones out on the board, so goroutines must not share a View.
func (v View) Allows(p grid.Point) bool {
	return v.Board.Free(p) && v.Rules.Forbid(v.Board, p, v.Turn) == nil
}

// Winners returns the sides that have a winning row, Black first. Only a
// position that no game can reach has two.
func (v View) Winners() []grid.Stone {
	var winners []grid.Stone
	for _, s := range []grid.Stone{grid.Black, grid.White} {
		if v.WinningLine(s) != nil {
			winners = append(winners, s)
		}
	}
	return winners
}

// WinningLine returns a winning row of side s, or nil.
func (v View) WinningLine(s grid.Stone) []grid.Point {
	for p := range v.Board.Points() {
		if v.Board.At(p) != s {
			continue
		}
		if line := omok.WinningLine(v.Rules, v.Board, p); line != nil {
			return line
		}
	}
	return nil
}
