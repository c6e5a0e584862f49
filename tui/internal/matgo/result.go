package matgo

import (
	"fmt"
	"strings"

	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

func (g *game) drawResult(c, floor paint.Canvas, s moment) {
	const width = 54
	result, near := s.Result, g.near()
	words, lines := c.Wrap(result.Words(g.names()), width-4), result.Lines()
	rows := len(words) + len(lines)
	side := s.Players[near].Side - s.Players[near.Other()].Side
	if side != 0 {
		rows++
	}
	if result.Fours != 0 {
		rows += cardart.Small.H
	}
	bannerRows := 0
	if c.Pictures() && floor.H >= rows+6 {
		bannerRows = 4
	}
	// The captured cards stay in view, unless the bill is too long for the floor.
	if floor.H >= rows+2 && floor.W >= width {
		c = floor
	}
	in := c.Middle(width, rows+2+bannerRows).Panel("Round over")
	headline, style := string(result.Ending), c.Theme.Button
	if result.Won() {
		headline, style = fmt.Sprintf("+%d", result.Payout), c.Theme.Win
		if result.Winner != near && g.isPerson(near) && !g.isPerson(result.Winner) {
			headline, style = fmt.Sprintf("-%d", result.Payout), c.Theme.Loss
		}
	}
	top := in.Sub(0, 0, in.W, bannerRows+len(words))
	top.Fill(style)
	if bannerRows > 0 {
		top.Big((in.W-paint.BigWidth(headline))/2, 2, headline, 1, style.Fg)
	}
	for i, line := range words {
		top.Center(bannerRows+i, line, style)
	}
	y := top.H
	if result.Fours != 0 {
		cardart.CenteredFan(in.Sub(0, y, in.W, cardart.Small.H), faces(result.Fours), cardart.Small)
		y += cardart.Small.H
	}
	for _, line := range lines {
		ink := c.Theme.Text
		if strings.HasPrefix(line.Amount, "=") {
			ink = c.Theme.Accent
		}
		in.Text(0, y, line.Name, ink)
		in.Right(y, line.Amount, ink)
		y++
	}
	if side != 0 {
		in.Text(0, y, fmt.Sprintf("side payments, already made: %s", g.name(near)), c.Theme.Dim)
		in.Right(y, fmt.Sprintf("%+d", side), c.Theme.Dim)
	}
}
