// Package boards makes and shows the positions of the omok lessons' hidden tests.
package boards

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

// Square returns the diagram of the smallest board that has the given rows at
// its top left.
func Square(rows ...string) string {
	size := len(rows)
	for _, row := range rows {
		size = max(size, len(row))
	}
	b := grid.New(size)
	for row, letters := range rows {
		for col := range len(letters) {
			b[row][col] = grid.Stone(strings.IndexByte(".BW", letters[col]))
		}
	}
	return b.String()
}

// Marked is Square for rows in which an x marks one empty point, and returns
// that point too.
func Marked(rows ...string) (diagram string, x grid.Point) {
	plain := make([]string, len(rows))
	for row, letters := range rows {
		if col := strings.IndexByte(letters, 'x'); col >= 0 {
			x = grid.Point{Row: row, Col: col}
		}
		plain[row] = strings.ReplaceAll(letters, "x", ".")
	}
	return Square(plain...), x
}

// Random returns a board on which each point holds side s or the other side
// with the given chances, in percent.
func Random(r *rand.Rand, size int, s grid.Stone, own, other int) grid.Board {
	b := grid.New(size)
	for p := range b.Points() {
		if roll := r.IntN(100); roll < own {
			b.Set(p, s)
		} else if roll < own+other {
			b.Set(p, s.Other())
		}
	}
	return b
}

// Side returns Black or White.
func Side(r *rand.Rand) grid.Stone {
	return []grid.Stone{grid.Black, grid.White}[r.IntN(2)]
}

// SideName returns what a sentence calls a side.
func SideName(s grid.Stone) lang.Message {
	if s == grid.Black {
		return "Black"
	}
	return "White"
}

// Point returns a point on a board of the given size.
func Point(r *rand.Rand, size int) grid.Point {
	return grid.Point{Row: r.IntN(size), Col: r.IntN(size)}
}

// Rules returns a rule set's name as a student writes it in Go.
func Rules(r renju.Rules) string {
	return strings.ToUpper(r.String()[:1]) + r.String()[1:]
}

// Picture draws a diagram with its rows and columns numbered. A student's
// answer that is no diagram is quoted instead.
func Picture(diagram string) string {
	b, err := grid.Parse(diagram)
	if err != nil {
		return fmt.Sprintf("%q", diagram)
	}
	return strings.TrimSuffix(b.Draw(), "\n")
}

// On shows a call above the board that it was made on.
func On(diagram, format string, args ...any) string {
	return lang.Text("{call} on this board:\n{board}", fmt.Sprintf(format, args...), Picture(diagram))
}
