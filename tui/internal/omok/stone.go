package omok

import (
	"slices"
	"strconv"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/paint"
)

var blackStone, whiteStone = paint.RGB(0x111114), paint.RGB(0xffffff)

func colorOf(s grid.Stone) paint.Color {
	if s == grid.Black {
		return blackStone
	}
	return whiteStone
}

// faded returns a colour with the wood showing through.
func faded(tone paint.Color) paint.Color {
	r, g, b := tone.RGB()
	woodR, woodG, woodB := wood.RGB()
	return paint.RGB((r+woodR)/2<<16 | (g+woodG)/2<<8 | (b+woodB)/2)
}

// A disc is a round stone, or a mark in the shape of one. The zero disc is none.
type disc struct {
	color paint.Color
	// ground is the colour around it.
	ground paint.Color
	// label fills the two cells in its middle.
	label string
	ink   paint.Color
}

func (b board) discAt(p grid.Point) disc {
	d, stone := disc{ground: wood, ink: whiteStone}, b.Board.At(p)
	onCursor := slices.Contains(b.cursor, p)
	switch planned, number := b.plannedAt(p); {
	case stone != grid.Empty:
		d.color, d.ink = colorOf(stone), colorOf(stone.Other())
		if b.Rules == renju.Simple {
			d.label = stone.Letter() + " "
		}
		if b.winning != nil && !slices.Contains(b.winning, p) {
			d.color = faded(d.color)
		}
		if slices.Contains(b.last, p) || slices.Contains(b.winning, p) {
			d.ground = red
		}
	case slices.Contains(b.forbidden, p):
		d.color, d.label = red, "× "
	case slices.Contains(b.hint, p):
		d.color, d.label = hintInk.Bg, "? "
	case planned != grid.Empty:
		d.color, d.ink, d.label = faded(colorOf(planned)), colorOf(planned.Other()), (strconv.Itoa(number) + " ")[:2]
	case onCursor:
		return disc{color: cursorInk.Bg, ground: wood}
	default:
		return disc{}
	}
	if onCursor {
		d.ground = cursorInk.Bg
	}
	return d
}

// drawDisc draws what is on a point in four columns. The outer two are half
// filled and the top and bottom fall short of their cells, which leaves wood
// between any two stones.
func (b board) drawDisc(c paint.Canvas, l layout, p grid.Point) {
	d := b.discAt(p)
	if d == (disc{}) {
		return
	}
	x, y := l.at(p)
	// There are no blocks for the top of a cell, so those are the wood drawn on the stone.
	stone, inverse := paint.Style{Fg: d.color, Bg: d.ground}, paint.Style{Fg: d.ground, Bg: d.color}
	switch {
	case l.halves == large:
		c.Text(x-1, y, "▗▆▆▖", stone)
		c.Text(x-1, y+1, "▝  ▘", stone)
		c.Text(x, y+1, "▂▂", inverse)
	case l.startsMidCell(p.Row):
		c.Text(x-1, y, "▝  ▘", stone)
		c.Text(x, y, "▁▁", inverse)
		drawSharedCells(c, x, y-1, b.discAt(grid.Point{Row: p.Row - 1, Col: p.Col}), d)
	default:
		c.Text(x-1, y, "▗▇▇▖", stone)
		drawSharedCells(c, x, y+1, d, b.discAt(grid.Point{Row: p.Row + 1, Col: p.Col}))
	}
	c.Text(x, y, d.label, paint.Style{Fg: d.ink, Bg: d.color, Bold: true})
}

// drawSharedCells draws the row of a medium board that holds the foot of one
// stone and the top of the next. A cell has only two colours.
func drawSharedCells(c paint.Canvas, x, y int, upper, lower disc) {
	or := func(color paint.Color) paint.Color {
		if color == 0 {
			return wood
		}
		return color
	}
	c.Text(x-1, y, "▀▀▀▀", paint.Style{Fg: or(upper.ground), Bg: or(lower.ground)})
	switch {
	case upper.color == lower.color:
		c.Text(x, y, "━━", paint.Style{Fg: wood, Bg: upper.color})
	case lower == disc{}:
		c.Text(x, y, "▅▅", paint.Style{Fg: wood, Bg: upper.color})
	case upper == disc{}:
		c.Text(x, y, "▃▃", paint.Style{Fg: lower.color, Bg: wood})
	default:
		c.Text(x, y, "▀▀", paint.Style{Fg: upper.color, Bg: lower.color})
	}
}

// drawRoundGrid draws the lines along the edges of cells, where the middles of round stones lie.
func drawRoundGrid(c paint.Canvas, l layout) {
	left, top := l.at(grid.Point{})
	right, bottom := l.at(grid.Point{Row: l.size - 1, Col: l.size - 1})
	for y := top + 1; y <= bottom; y++ {
		for x := left; x <= right; x += l.cols {
			c.Set(x, y, '▕', lineInk)
		}
	}
	for row := range l.size {
		// No character has both lines, so at a crossing the cell's style draws one.
		line, style := ' ', paint.Style{Fg: lineInk.Fg, Underline: true}
		crossing := style
		if l.startsMidCell(row) {
			line, style, crossing = '─', lineInk, paint.Style{Fg: lineInk.Fg, Strike: true}
		}
		_, y := l.at(grid.Point{Row: row})
		for x := left + 1; x <= right; x++ {
			if row > 0 && (x-left)%l.cols == 0 {
				c.Set(x, y, '▕', crossing)
			} else {
				c.Set(x, y, line, style)
			}
		}
	}
}
