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
	// line is the play that a bot expects, from the last move on.
	line  []grid.Point
	click func(grid.Point)
}

// plannedAt returns the stone that the best line puts on p, and its number there.
func (b board) plannedAt(p grid.Point) (s grid.Stone, number int) {
	switch i := slices.Index(b.line, p); {
	case i < 1:
		return grid.Empty, 0
	case i%2 == 1:
		return b.Turn, i + 1
	default:
		return b.Turn.Other(), i + 1
	}
}

func (b board) draw(c paint.Canvas, l layout) {
	c.Fill(paint.Style{Bg: wood})
	drawPoint := b.drawFace
	if l.round {
		drawRoundGrid(c, l)
		drawPoint = b.drawDisc
	} else {
		b.drawGrid(c, l)
	}
	for p := range b.Board.Points() {
		drawPoint(c, l, p)
		x, y := l.at(p)
		c.Sub(x-(l.cols-1)/2, y, l.cols, (l.halves+1)/2).OnClick(func() { b.click(p) })
	}
	b.drawLabels(c, l)
	if !l.round {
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
		if !l.small() && p.Row < last {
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
		c.Text(l.left-l.cols/2-len(row), y, row, ink(len(b.cursor) > 0 && b.cursor[0].Row == i))
		c.Set(x, l.height()-l.bottom+min(l.cols/2, l.bottom)-1, col, ink(len(b.cursor) > 0 && b.cursor[0].Col == i))
	}
}
