// Package probe calls lesson 26.
package probe

import (
	"errors"
	"fmt"
	"strings"

	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
)

func New(size int) string { return grid.New(size).String() }

// NewWithStone returns a new board after a stone is put at its top left.
func NewWithStone(size int) string {
	b := grid.New(size)
	if len(b) > 0 && len(b[0]) > 0 {
		b[0][0] = grid.Black
	}
	return b.String()
}

type Move struct {
	Board string
	Point grid.Point
	Stone grid.Stone
}

func Inside(in Move) bool { return grid.MustParse(in.Board).Inside(in.Point) }

type Placed struct {
	Error lang.Message
	Board string
}

func Place(in Move) Placed {
	b := grid.MustParse(in.Board)
	err := b.Place(in.Point, in.Stone)
	out := Placed{Board: b.String()}
	switch {
	case err == nil:
		out.Error = lang.Literal("nil")
	case errors.Is(err, grid.ErrOffBoard):
		out.Error = "an error that wraps ErrOffBoard"
	case errors.Is(err, grid.ErrTaken):
		out.Error = "an error that wraps ErrTaken"
	default:
		out.Error = "an error that wraps neither ErrOffBoard nor ErrTaken"
	}
	if err != nil && !strings.Contains(err.Error(), fmt.Sprint(in.Point)) {
		out.Error = lang.With("{error}, but does not name the point", out.Error)
	}
	return out
}

func Draw(diagram string) string { return grid.MustParse(diagram).Draw() }
