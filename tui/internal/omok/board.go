package omok

import (
	"slices"
	"strconv"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/paint"
)

// The board is of wood in every theme.
var (
	wood      = paint.RGB(0xcf9a4e)
	woodEdge  = paint.RGB(0x8a5a22)
	red       = paint.RGB(0xc4100c)
	lineInk   = paint.Style{Fg: paint.RGB(0x8a5f24)}
	labelInk  = paint.Style{Fg: paint.RGB(0x3d2508)}
	redInk    = paint.Style{Fg: red, Bold: true}
	cursorInk = paint.Style{Fg: paint.RGB(0xffffff), Bg: paint.RGB(0x1f66d0), Bold: true, Stark: true}
	banInk    = paint.Style{Fg: paint.RGB(0xffffff), Bg: red, Bold: true}
	hintInk   = paint.Style{Fg: paint.RGB(0xffffff), Bg: paint.RGB(0x14803c), Bold: true, Stark: true}
)

// A board is a position with its marks, ready to draw.
type board struct {
	renju.View
	// Each mark is a list of the points that have it.
	last, winning, forbidden, cursor, hint []grid.Point
	click                                  func(grid.Point)
}

// A layout says how far apart the points are, and how much wood is around them.
type layout struct {
	size        int
	cols, rows  int // from one point to the next
	left, right int
	top, bottom int
}

// layoutFor returns the roomiest layout that fits.
func layoutFor(size, w, h int) layout {
	layouts := []layout{
		{size, 4, 2, 6, 4, 1, 3},
		{size, 4, 2, 5, 3, 1, 2},
		{size, 4, 2, 5, 3, 1, 1},
		{size, 2, 1, 4, 3, 1, 2},
		{size, 2, 1, 4, 2, 0, 1},
	}
	for _, l := range layouts {
		if l.width() <= w && l.height() <= h {
			return l
		}
	}
	return layouts[len(layouts)-1]
}

func (l layout) width() int  { return l.left + (l.size-1)*l.cols + 1 + l.right }
func (l layout) height() int { return l.top + (l.size-1)*l.rows + 1 + l.bottom }
func (l layout) large() bool { return l.rows > 1 }

func (l layout) at(p grid.Point) (x, y int) { return l.left + p.Col*l.cols, l.top + p.Row*l.rows }

func (b board) draw(c paint.Canvas, l layout) {
	c.Fill(paint.Style{Bg: wood})
	if c.Pictures() && l.bottom > l.rows {
		for x := range c.W {
			c.Pixel(x, 2*c.H-1, woodEdge)
		}
	}
	b.drawGrid(c, l)
	if l.large() && c.Pictures() {
		b.drawRims(c, l)
	}
	for p := range b.Board.Points() {
		b.drawPoint(c, l, p)
		x, y := l.at(p)
		c.Sub(x-(l.cols-1)/2, y, l.cols, l.rows).OnClick(func() { b.click(p) })
	}
	b.drawLabels(c, l)
	if !l.large() {
		b.drawBrackets(c, l)
	}
}

func (b board) drawGrid(c paint.Canvas, l layout) {
	crossings := [3][]rune{[]rune("┌┬┐"), []rune("├┼┤"), []rune("└┴┘")}
	last := l.size - 1
	third := func(i int) int { return min(i, 1) + i/last }
	for p := range b.Board.Points() {
		x, y := l.at(p)
		c.Set(x, y, crossings[third(p.Row)][third(p.Col)], lineInk)
		if isStarPoint(p, l.size) {
			c.Set(x, y, '╋', lineInk)
		}
		for i := 1; i < l.cols && p.Col < last; i++ {
			c.Set(x+i, y, '─', lineInk)
		}
		if l.large() && p.Row < last {
			c.Set(x, y+1, '│', lineInk)
		}
	}
}

// isStarPoint reports whether p is one of the dots that help the eye find its place.
func isStarPoint(p grid.Point, size int) bool {
	fourth := func(i int) bool { return i == 3 || i == size-4 }
	return size >= 13 && (fourth(p.Row) && fourth(p.Col) || 2*p.Row == size-1 && p.Col == p.Row)
}

func (b board) drawLabels(c paint.Canvas, l layout) {
	ink := func(onCursor bool) paint.Style {
		if onCursor {
			return cursorInk
		}
		return labelInk
	}
	for i := range l.size {
		row, col := strconv.Itoa(l.size-i), 'a'+rune(i)
		if b.Rules == renju.Simple {
			row, col = strconv.Itoa(i), '0'+rune(i)
		}
		x, y := l.at(grid.Point{Row: i, Col: i})
		c.Text(l.left-l.rows-len(row), y, row, ink(len(b.cursor) > 0 && b.cursor[0].Row == i))
		c.Set(x, l.height()-l.bottom+min(l.rows, l.bottom)-1, col, ink(len(b.cursor) > 0 && b.cursor[0].Col == i))
	}
}

// drawPoint draws what is on a point, over the grid.
func (b board) drawPoint(c paint.Canvas, l layout, p grid.Point) {
	x, y := l.at(p)
	stone := b.Board.At(p)
	face, ink := rune(0), paint.Style{}
	switch {
	case stone != grid.Empty && l.large():
		b.drawLargeStone(c, x, y, p)
		return
	case stone != grid.Empty:
		face, ink = b.face(c, stone)
		if slices.Contains(b.winning, p) {
			ink.Bg, ink.Stark = red, true
		}
	case slices.Contains(b.forbidden, p):
		face, ink = '×', banInk
		if l.large() {
			c.Text(x-1, y, "   ", ink)
		}
	case slices.Contains(b.hint, p):
		face, ink = '?', hintInk
	case slices.Contains(b.cursor, p):
		face, ink = '+', cursorInk
	default:
		return
	}
	if frame, ok := b.cursorStyle(p); ok {
		if l.large() {
			c.Text(x-1, y, "[ ]", frame)
		}
		ink.Bg = frame.Bg
	}
	c.Set(x, y, face, ink)
}

// cursorStyle returns the look of the cursor, if it is on p.
func (b board) cursorStyle(p grid.Point) (paint.Style, bool) {
	style := cursorInk
	switch {
	case slices.Contains(b.forbidden, p):
		style.Bg = red
	case slices.Contains(b.hint, p):
		style = hintInk
	}
	return style, slices.Contains(b.cursor, p)
}

// drawBrackets marks points of a small board in the gaps beside them.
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
		around(p, ' ', ' ', paint.Style{Bg: red, Stark: true})
	}
	for _, p := range b.cursor {
		style, _ := b.cursorStyle(p)
		around(p, '[', ']', style)
	}
}
