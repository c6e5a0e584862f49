package pictures

import (
	"fmt"
	"math"

	"hanpan/internal/app/figures"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

func drawEdge(c paint.Canvas, e figures.Edge) {
	const axis = 7
	last := e.Latest()
	if roomy(c) && c.Pictures() {
		bigNumber(c, 0, fmt.Sprintf("%.2f", last.Edge), c.Theme.Accent)
		c = c.Sub(0, 3, c.W, c.H-3)
	}
	c.CenterSpans(0, paint.Span{Text: lang.Text("Line: the edge so far, {edge:.2f}%.", last.Edge), Style: c.Theme.Accent},
		paint.Span{Text: "   "}, paint.Span{Text: lang.Text("Band: where the true edge probably lies."), Style: c.Theme.Info.Strong()})
	plot := c.Sub(axis, 1, c.W-axis, c.H-2)

	// The scale closes in as the band narrows, and keeps 0 and the band in view.
	unit := 0.5
	for 3*unit < last.Edge+last.Error || 2*unit < last.Error-last.Edge || unit < last.Error {
		unit *= 2
	}
	rows := (plot.H - 1) / 5
	zero := 3*rows + (plot.H-1-5*rows)/2
	height := func(percent float64) float64 { return float64(zero) + 0.5 - percent/unit*float64(rows) }
	span := math.Log(figures.MostRounds / figures.FewestRounds)
	column := func(rounds int) float64 {
		return math.Log(float64(rounds)/figures.FewestRounds) / span * float64(plot.W-1)
	}

	var line []int
	for x, i := 0, 0; x <= round(column(last.Rounds)); x++ {
		for i+1 < len(e) && column(e[i+1].Rounds) <= float64(x) {
			i++
		}
		edge, noise := e[i].Edge, e[i].Error
		if i+1 < len(e) {
			share := (float64(x) - column(e[i].Rounds)) / (column(e[i+1].Rounds) - column(e[i].Rounds))
			edge, noise = edge+share*(e[i+1].Edge-edge), noise+share*(e[i+1].Error-noise)
		}
		drawBand(plot, x, height(edge+noise), height(edge-noise))
		line = append(line, int(math.Floor(2*height(edge))))
	}
	for mark := -2; mark <= 3; mark++ {
		c.Sub(0, 1, axis-1, plot.H).Right(zero-mark*rows, fmt.Sprintf("%g%%", float64(mark)*unit), c.Theme.Text)
	}
	rule(plot, zero, '─', c.Theme.Text)
	plot.Right(zero+1, lang.Text("a fair game"), c.Theme.Dim)
	for x, y := range line {
		before := line[max(x-1, 0)]
		block(plot, x, 1, min(y, before), max(y, before)+1, c.Theme.Accent)
	}

	c.Text(0, c.H-1, lang.Text("rounds{#an axis}"), c.Theme.Dim)
	for rounds := figures.FewestRounds; rounds <= figures.MostRounds; rounds *= 10 {
		label := figures.Count(rounds)
		c.Text(axis+max(round(column(rounds))-len(label)/2, 0), c.H-1, label, c.Theme.Text)
	}
}

// drawBand shades a column between two heights in rows.
func drawBand(c paint.Canvas, x int, top, bottom float64) {
	if !c.Pictures() {
		for y := max(int(top), 0); y <= min(int(bottom), c.H); y++ {
			c.Set(x, y, '░', c.Theme.Info)
		}
		return
	}
	shade := paint.Style{Fg: paint.RGB(0x35628f)}
	if c.Theme.Light {
		shade.Fg = paint.RGB(0x9cc3ea)
	}
	block(c, x, 1, round(2*top), round(2*bottom), shade)
}
