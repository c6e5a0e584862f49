// Given: the types, and the small helpers that later lessons lean on.

package grid

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// The reasons for which Place refuses a stone.
var (
	ErrOffBoard = errors.New("that point is off the board")
	ErrTaken    = errors.New("that point is taken")
)

// Stone is what a point holds. It also names the side that plays it.
type Stone int

// The zero Stone is Empty, so a new row needs no filling.
const (
	Empty Stone = iota
	Black
	White
)

// Other returns the opposing side. Empty has none, and stays Empty.
func (s Stone) Other() Stone {
	switch s {
	case Black:
		return White
	case White:
		return Black
	}
	return Empty
}

// String returns "Black", "White" or "Empty".
func (s Stone) String() string {
	switch s {
	case Black:
		return "Black"
	case White:
		return "White"
	}
	return "Empty"
}

// Letter returns "B", "W" or ".".
func (s Stone) Letter() string {
	if s == Empty {
		return "."
	}
	return s.String()[:1]
}

// Point is a place on a board. Row 0 is the top, and column 0 the left.
type Point struct{ Row, Col int }

// String returns the point as "[row, column]".
func (p Point) String() string {
	return fmt.Sprintf("[%d, %d]", p.Row, p.Col)
}

// Board is a square of points: b[row][col] is the stone on one of them.
type Board [][]Stone

// At returns the stone on p. Off the board it returns Empty.
func (b Board) At(p Point) Stone {
	if !b.Inside(p) {
		return Empty
	}
	return b[p.Row][p.Col]
}

// Free reports whether p is on the board and holds no stone.
func (b Board) Free(p Point) bool {
	return b.Inside(p) && b[p.Row][p.Col] == Empty
}

// Set puts s on p, whatever was there: Set(p, Empty) takes a stone away.
// It is for trying moves out, and panics if p is off the board.
func (b Board) Set(p Point, s Stone) {
	b[p.Row][p.Col] = s
}

// Points yields every point, row by row from the top left.
func (b Board) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for row := range b {
			for col := range b[row] {
				if !yield(Point{row, col}) {
					return
				}
			}
		}
	}
}

// Count returns how many points hold s.
func (b Board) Count(s Stone) int {
	count := 0
	for p := range b.Points() {
		if b.At(p) == s {
			count++
		}
	}
	return count
}

// Clone returns a copy that shares no row with b.
func (b Board) Clone() Board {
	clone := make(Board, len(b))
	for row := range b {
		clone[row] = slices.Clone(b[row])
	}
	return clone
}
