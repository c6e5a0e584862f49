package matgo

import (
	"fmt"
	"slices"
	"strings"

	referee "hanpan/internal/games/matgo"
	"hanpan/internal/lang"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// drawResult shows the bill on the floor, or on the band of the floor and the log, so
// that the captured cards stay in view. Where that is too small, it goes over the whole table.
func (g *game) drawResult(c, band, floor paint.Canvas, s moment) {
	const headlineWidth, billWidth, gap = 26, 42, 2
	lines := g.billLines(s)
	rows := max(1, band.H-2)
	columns := (len(lines) + rows - 1) / rows
	if width := headlineWidth + max(1, columns)*(gap+billWidth) + 4; width <= band.W && rows >= 7 {
		if width <= floor.W {
			band = floor
		}
		in := band.Middle(width, band.H).Panel(lang.Text("Round over"))
		g.drawHeadline(in.Sub(0, 0, headlineWidth, in.H), s)
		in = in.Sub(headlineWidth+gap, 0, in.W-headlineWidth-gap, in.H)
		in = drawFours(in, s)
		for i, column := range slices.Collect(slices.Chunk(lines, rows)) {
			drawBill(in.Sub(i*(billWidth+gap), 0, billWidth, in.H), column)
		}
		return
	}

	const width = 54
	words := len(c.Wrap(referee.ResultWords(s.Result, g.names()), width-6))
	rows = words + len(lines)
	if s.Result.Fours != 0 {
		rows += cardart.Small.H
	}
	if band.H >= rows+2 {
		c = band
	}
	in := c.Middle(width, rows+2).Panel(lang.Text("Round over"))
	g.drawHeadline(in.Sub(0, 0, in.W, words), s)
	drawBill(drawFours(in.Sub(0, words, in.W, in.H-words), s), lines)
}

func (g *game) billLines(s moment) []referee.Line {
	lines, near := referee.ResultLines(s.Result), g.near()
	if side := s.Players[near].Side - s.Players[near.Other()].Side; side != 0 {
		lines = append(lines, referee.Line{Name: lang.With("side payments, already made: {name}", g.name(near)), Amount: fmt.Sprintf("%+d", side)})
	}
	return lines
}

// drawHeadline says who won, under the payout in big figures if they fit.
func (g *game) drawHeadline(c paint.Canvas, s moment) {
	const bigRows = 4
	result := s.Result
	big, style := "", c.Theme.Button
	switch {
	case !result.Won():
	case g.isPerson(result.Winner.Other()) && !g.isPerson(result.Winner):
		big, style = fmt.Sprintf("-%d", result.Payout), c.Theme.Loss
	default:
		big, style = fmt.Sprintf("+%d", result.Payout), c.Theme.Win
	}
	c.Fill(style)
	words := c.Wrap(referee.ResultWords(result, g.names()), c.W-2)
	y := (c.H - len(words)) / 2
	if big != "" && c.Pictures() && c.H >= bigRows+len(words) && paint.BigWidth(big) <= c.W {
		y = (c.H - len(words) + bigRows) / 2
		c.Big((c.W-paint.BigWidth(big))/2, 2*(y-bigRows)+1, big, 1, style.Fg)
	}
	for i, line := range words {
		c.Center(y+i, line, style)
	}
}

// drawFours shows the cards that decided a deal, if any, and returns the room below them.
func drawFours(c paint.Canvas, s moment) paint.Canvas {
	if s.Result.Fours == 0 {
		return c
	}
	size := cardart.Small
	cardart.CenteredFan(c, faces(s.Result.Fours), size)
	return c.Sub(0, size.H, c.W, c.H-size.H)
}

func drawBill(c paint.Canvas, lines []referee.Line) {
	for y, line := range lines {
		ink := c.Theme.Text
		if strings.HasPrefix(line.Amount, "=") {
			ink = c.Theme.Accent
		}
		c.Text(0, y, line.Name.String(), ink)
		c.Right(y, " "+line.Amount, ink)
	}
}
