// Package grid holds an omok board: its points, its stones and its picture.
package grid

import (
	"fmt"
	"strings"
)

// New returns an empty board of size rows and size columns.
func New(size int) Board {
	b := make(Board, size)
	for row := range b {
		b[row] = make([]Stone, size)
	}
	return b
}

// Inside reports whether p is on the board.
func (b Board) Inside(p Point) bool {
	return p.Row >= 0 && p.Row < len(b) && p.Col >= 0 && p.Col < len(b)
}

// Place puts stone s on p. It refuses a point that is off the board or taken
// with an error that names p and wraps ErrOffBoard or ErrTaken.
func (b Board) Place(p Point, s Stone) error {
	if !b.Inside(p) {
		return fmt.Errorf("%v: %w", p, ErrOffBoard)
	}
	if b[p.Row][p.Col] != Empty {
		return fmt.Errorf("%v: %w", p, ErrTaken)
	}
	b[p.Row][p.Col] = s
	return nil
}

// Draw returns a picture of the board, with its rows and columns numbered.
func (b Board) Draw() string {
	var picture strings.Builder
	picture.WriteString("  ")
	for col := range b {
		fmt.Fprintf(&picture, "%3d", col)
	}
	picture.WriteString("\n")
	for row, stones := range b {
		fmt.Fprintf(&picture, "%2d", row)
		for _, s := range stones {
			fmt.Fprintf(&picture, "%3s", s.Letter())
		}
		picture.WriteString("\n")
	}
	return picture.String()
}
