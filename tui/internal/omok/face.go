package omok

import (
	"slices"
	"strconv"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/paint"
)

// face returns a stone as one character. It tells the sides apart by colour
// only where there is some.
func (b board) face(c paint.Canvas, s grid.Stone) (rune, paint.Style) {
	ink := paint.Style{Fg: colorOf(s), Bold: true}
	switch {
	case b.Rules == renju.Simple:
		return rune(s.Letter()[0]), ink
	case s == grid.White && !c.Pictures():
		return '○', ink
	}
	return '●', ink
}

// drawFace draws what is on a point as one character, over the grid.
func (b board) drawFace(c paint.Canvas, l layout, p grid.Point) {
	x, y := l.at(p)
	var face rune
	var ink paint.Style
	switch planned, number := b.plannedAt(p); {
	case b.Board.At(p) != grid.Empty:
		face, ink = b.face(c, b.Board.At(p))
		if slices.Contains(b.winning, p) {
			ink.Bg, ink.Stark = red, true
		}
	case slices.Contains(b.forbidden, p):
		face, ink = '×', banInk
	case slices.Contains(b.hint, p):
		face, ink = '?', hintInk
	case planned != grid.Empty && number < 10:
		face, ink = rune(strconv.Itoa(number)[0]), paint.Style{Fg: colorOf(planned.Other()), Bg: faded(colorOf(planned)), Bold: true, Stark: true}
	case slices.Contains(b.cursor, p):
		face, ink = '+', cursorInk
	default:
		return
	}
	if !l.small() {
		c.Text(x-1, y, "   ", ink)
	}
	if slices.Contains(b.cursor, p) {
		ink.Bg = b.cursorStyle(p).Bg
	}
	c.Set(x, y, face, ink)
}

func (b board) cursorStyle(p grid.Point) paint.Style {
	style := cursorInk
	switch {
	case slices.Contains(b.forbidden, p):
		style.Bg = red
	case slices.Contains(b.hint, p):
		style = hintInk
	}
	return style
}

// drawBrackets marks points in the gaps beside them.
func (b board) drawBrackets(c paint.Canvas, l layout) {
	around := func(p grid.Point, left, right rune, s paint.Style) {
		x, y := l.at(p)
		c.Set(x-1, y, left, s)
		c.Set(x+1, y, right, s)
	}
	for _, p := range b.last {
		around(p, '(', ')', redInk)
	}
	for _, p := range b.winning {
		if style := (paint.Style{Bg: red, Stark: true}); l.small() {
			around(p, ' ', ' ', style)
		} else {
			around(p, '*', '*', style)
		}
	}
	for _, p := range b.cursor {
		around(p, '[', ']', b.cursorStyle(p))
	}
}
