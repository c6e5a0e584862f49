// Given: a whole record, written out.

package records

import (
	"fmt"
	"io"
	"slices"
	"strings"

	grid "hanpan/lessons/26-grid"
	renju "hanpan/lessons/29-renju"
)

const movesPerLine = 10

// Write writes the game as SGF.
func Write(w io.Writer, g *renju.Game) error {
	var text strings.Builder
	fmt.Fprintf(&text, "(;FF[4]GM[4]SZ[%d]RU[%s]", g.Size(), g.Rules())
	writeStart(&text, g)
	if winner, _ := g.Winner(); winner != grid.Empty {
		fmt.Fprintf(&text, "RE[%s+]", winner.Letter())
	} else if g.Over() {
		text.WriteString("RE[0]")
	}
	for moves := range slices.Chunk(g.Moves(), movesPerLine) {
		text.WriteString("\n" + FormatMoves(moves))
	}
	text.WriteString(")\n")
	_, err := io.WriteString(w, text.String())
	return err
}

// writeStart writes how the game's start differs from the usual one: the
// stones that were set up, and the side that began.
func writeStart(text *strings.Builder, g *renju.Game) {
	start, first := g.Board(), g.Turn()
	for _, m := range slices.Backward(g.Moves()) {
		start.Set(m.Point, grid.Empty)
		first = m.Stone
	}
	for _, s := range []grid.Stone{grid.Black, grid.White} {
		if start.Count(s) > 0 {
			text.WriteString("A" + s.Letter())
		}
		for p := range start.Points() {
			if start.At(p) == s {
				fmt.Fprintf(text, "[%c%c]", 'a'+p.Col, 'a'+p.Row)
			}
		}
	}
	if first != usualTurn(g.Rules(), start) {
		fmt.Fprintf(text, "PL[%s]", first.Letter())
	}
}

// usualTurn returns who moves on a board that was set up, if nothing says so.
func usualTurn(rules renju.Rules, b grid.Board) grid.Stone {
	first := rules.First()
	if b.Count(first) > b.Count(first.Other()) {
		return first.Other()
	}
	return first
}
