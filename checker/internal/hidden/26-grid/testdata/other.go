// The rows are cut from one slice, and the picture is joined from lines.
package grid

import (
	"fmt"
	"strings"
)

func New(size int) Board {
	points := make([]Stone, size*size)
	var b Board
	for len(points) > 0 {
		b, points = append(b, points[:size:size]), points[size:]
	}
	return b
}

func (b Board) Inside(p Point) bool {
	return min(p.Row, p.Col) >= 0 && max(p.Row, p.Col) < len(b)
}

func (b Board) Place(p Point, s Stone) error {
	if b.Free(p) {
		b.Set(p, s)
		return nil
	}
	reason := ErrOffBoard
	if b.Inside(p) {
		reason = ErrTaken
	}
	return fmt.Errorf("%w, so %v cannot play %v", reason, s, p)
}

func (b Board) Draw() string {
	lines := []string{"  "}
	for i := range b {
		lines[0] += fmt.Sprintf("%3d", i)
		line := fmt.Sprintf("%2d", i)
		for _, s := range b[i] {
			line += "  " + s.Letter()
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n") + "\n"
}
