// Package omok plays a game of five in a row, one move at a time.
package omok

import (
	"fmt"
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
)

// ParseRowCol reads a row and a column, such as "3 4" or "3,4". Whether the
// point is on the board is for Play to say.
func ParseRowCol(text string) (grid.Point, error) {
	fields := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(fields) != 2 {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	row, rowErr := strconv.Atoi(fields[0])
	col, colErr := strconv.Atoi(fields[1])
	if rowErr != nil || colErr != nil {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	return grid.Point{Row: row, Col: col}, nil
}

// ParseName reads a point's name on a board of the given size, such as "h8":
// a lower-case letter for the column, then the row, from 1 at the bottom.
func ParseName(text string, size int) (grid.Point, error) {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	number, err := strconv.Atoi(text[1:])
	if err != nil {
		return grid.Point{}, fmt.Errorf("%q: %w", text, ErrNotPoint)
	}
	return grid.Point{Row: size - number, Col: int(text[0] - 'a')}, nil
}

// Play puts a stone on p for the side on turn, and returns what happened. If
// it refuses the move, it changes nothing.
func (g *Game) Play(p grid.Point) ([]Event, error) {
	if err := g.Check(p); err != nil {
		return nil, err
	}
	g.board.Set(p, g.turn)
	g.moves = append(g.moves, Move{Stone: g.turn, Point: p})
	g.turn = g.turn.Other()
	return g.events(), nil
}

// Undo takes back the last move, even one that ended the game.
func (g *Game) Undo() error {
	if len(g.moves) == 0 {
		return ErrNoMoves
	}
	last := g.moves[len(g.moves)-1]
	g.moves = g.moves[:len(g.moves)-1]
	g.board.Set(last.Point, grid.Empty)
	g.turn = last.Stone
	return nil
}
