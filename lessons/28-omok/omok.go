// Package omok plays a game of five in a row, one move at a time.
package omok

import grid "hanpan/lessons/26-grid"

// ParseRowCol reads a row and a column, such as "3 4" or "3,4". Whether the
// point is on the board is for Play to say.
func ParseRowCol(text string) (grid.Point, error) {
	// TODO(task 1): split the text, and turn both parts into numbers.
	return grid.Point{}, nil
}

// ParseName reads a point's name on a board of the given size, such as "h8":
// a lower-case letter for the column, then the row, from 1 at the bottom.
func ParseName(text string, size int) (grid.Point, error) {
	// TODO(task 2): read the letter, then the number after it.
	return grid.Point{}, nil
}

// Play puts a stone on p for the side on turn, and returns what happened. If
// it refuses the move, it changes nothing.
func (g *Game) Play(p grid.Point) ([]Event, error) {
	// TODO(task 3): check the move, make it, and push it on g.moves.
	return nil, nil
}

// Undo takes back the last move, even one that ended the game.
func (g *Game) Undo() error {
	// TODO(task 4): pop the last move, and reverse all that Play did.
	return nil
}
