package omok

import (
	"slices"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/paint"
)

// Large stones touch, so each is lit from the top left to set it off from the next.
type tones struct{ lit, body, shaded paint.Color }

func tonesOf(s grid.Stone) tones {
	if s == grid.Black {
		return tones{paint.RGB(0x3c3c42), paint.RGB(0x1e1e22), paint.RGB(0x060608)}
	}
	return tones{paint.RGB(0xffffff), paint.RGB(0xf3f1ea), paint.RGB(0xd2cec4)}
}

// face returns a stone as one character. It tells the sides apart by colour
// only where there is some.
func (b board) face(c paint.Canvas, s grid.Stone) (rune, paint.Style) {
	ink := paint.Style{Fg: tonesOf(s).shaded, Bold: true}
	if s == grid.White {
		ink.Fg = tonesOf(s).lit
	}
	switch {
	case b.Rules == renju.Simple:
		return rune(s.Letter()[0]), ink
	case s == grid.White && !c.Pictures():
		return '○', ink
	}
	return '●', ink
}

// drawLargeStone draws the middle three cells of a stone, with its marks.
func (b board) drawLargeStone(c paint.Canvas, x, y int, p grid.Point) {
	stone := b.Board.At(p)
	face, _ := b.face(c, stone)
	body := paint.Style{Fg: tonesOf(stone.Other()).body, Bg: b.tonesAt(p).body, Bold: true}
	mark := paint.Style{Fg: paint.RGB(0xf0402c), Bg: body.Bg, Bold: true}
	last, winning := slices.Contains(b.last, p), slices.Contains(b.winning, p)
	plain := c.Pictures() && b.Rules != renju.Simple
	body.Stark = winning

	c.Text(x-1, y, "   ", body)
	switch {
	case !plain:
		c.Set(x, y, face, body)
		if last {
			c.Set(x-1, y, '(', mark)
			c.Set(x+1, y, ')', mark)
		}
	case last || winning:
		c.Set(x, y, '●', mark)
	}
	if winning && !plain {
		c.Set(x-1, y, '*', mark)
		c.Set(x+1, y, '*', mark)
	}
	if slices.Contains(b.cursor, p) {
		c.Set(x-1, y, '[', cursorInk)
		c.Set(x+1, y, ']', cursorInk)
	}
}

// drawRims rounds the large stones off with half a cell on each side.
func (b board) drawRims(c paint.Canvas, l layout) {
	for p := range b.Board.Points() {
		if b.Board.At(p) == grid.Empty {
			continue
		}
		x, y := l.at(p)
		own, left, right := b.tonesAt(p), b.tonesAt(grid.Point{Row: p.Row, Col: p.Col - 1}), b.tonesAt(grid.Point{Row: p.Row, Col: p.Col + 1})
		c.Set(x-2, y, '▌', paint.Style{Fg: left.shaded, Bg: own.lit})
		c.Set(x+2, y, '▌', paint.Style{Fg: own.shaded, Bg: right.lit})
		for i := -1; i <= 1; i++ {
			c.Pixel(x+i, 2*y-1, own.lit)
			c.Pixel(x+i, 2*y+2, own.shaded)
		}
	}
}

// tonesAt returns the tones of a point. Once there is a winning line, the
// other stones fade into the wood.
func (b board) tonesAt(p grid.Point) tones {
	t := tonesOf(b.Board.At(p))
	switch {
	case b.Board.At(p) == grid.Empty:
		return tones{wood, wood, wood}
	case b.winning != nil && !slices.Contains(b.winning, p):
		return tones{faded(t.lit), faded(t.body), faded(t.shaded)}
	}
	return t
}

func faded(tone paint.Color) paint.Color {
	r, g, b := tone.RGB()
	woodR, woodG, woodB := wood.RGB()
	return paint.RGB((r+woodR)/2<<16 | (g+woodG)/2<<8 | (b+woodB)/2)
}
