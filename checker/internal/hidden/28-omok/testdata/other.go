// Parsing goes by other routes and has other words, and Undo flips the turn.
package omok

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	grid "hanpan/solutions/26-grid"
)

func ParseRowCol(text string) (grid.Point, error) {
	var numbers []int
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' }) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return grid.Point{}, errors.Join(ErrNotPoint, err)
		}
		numbers = append(numbers, n)
	}
	if len(numbers) == 2 {
		return grid.Point{Row: numbers[0], Col: numbers[1]}, nil
	}
	return grid.Point{}, ErrNotPoint
}

func ParseName(text string, size int) (grid.Point, error) {
	for col, letter := range "abcdefghijklmnopqrstuvwxyz" {
		rest, found := strings.CutPrefix(text, string(letter))
		if n, err := strconv.Atoi(rest); found && err == nil {
			return grid.Point{Row: size - n, Col: col}, nil
		}
	}
	return grid.Point{}, ErrNotPoint
}

func (g *Game) Play(p grid.Point) ([]Event, error) {
	move := Move{g.turn, p}
	err := g.Check(p)
	if err == nil {
		err = g.board.Place(p, move.Stone)
	}
	if err != nil {
		return []Event{}, fmt.Errorf("refused: %w", err)
	}
	g.turn, g.moves = move.Stone.Other(), append(g.moves, move)
	return g.events(), nil
}

func (g *Game) Undo() error {
	last, ok := g.Last()
	if !ok {
		return fmt.Errorf("undo: %w", ErrNoMoves)
	}
	g.board[last.Point.Row][last.Point.Col] = grid.Empty
	g.turn, g.moves = g.turn.Other(), slices.Delete(g.moves, len(g.moves)-1, len(g.moves))
	return nil
}
