package pictures

import (
	"fmt"
	"math"
	"slices"

	"hanpan/internal/app/figures"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

func drawShuffles(c paint.Canvas, s figures.Shuffles) {
	// Both share one scale, on which the bars rise with the logarithm of the count.
	grown := 0.25 + 0.75*math.Log(float64(s.Done))/math.Log(figures.MostShuffles)
	even := float64(s.Done) / float64(len(figures.Orders))
	full := max(1.15*even/grown, float64(slices.Max(s.Biased.Counts[:])), float64(slices.Max(s.Fair.Counts[:])))
	w := c.W/2 - 1
	drawHistogram(c.Sub(0, 0, w, c.H), s.Biased, even, full, c.Theme.Bad)
	drawHistogram(c.Sub(c.W-w, 0, w, c.H), s.Fair, even, full, c.Theme.Good)
}

// drawHistogram draws bars on which full is the whole height, and a line at an even share.
func drawHistogram(c paint.Canvas, h figures.Histogram, even, full float64, ink paint.Style) {
	c.CenterSpans(0, paint.Span{Text: h.Name.String(), Style: ink.Strong()}, paint.Span{Text: "   "},
		paint.Span{Text: lang.Text("bias {bias:.3f}", h.Bias()), Style: c.Theme.Text.Strong()})
	top := 1
	if c.H >= 30 && c.Pictures() {
		bigNumber(c, 2, fmt.Sprintf("%.3f", h.Bias()), ink)
		top = 5
	}
	step := c.W / len(h.Counts)
	c = c.Middle(step*len(h.Counts), c.H)
	plot := c.Sub(0, top, c.W, c.H-top-3)
	// A line runs through the middle of its row, so the bars are scaled to meet it there.
	rows := max(round(even/full*float64(plot.H)), 1)
	height := func(count float64) int { return 2*plot.H - round(count/even*float64(2*rows-1)) }
	rule(plot, plot.H-rows, '─', c.Theme.Dim)
	for i, count := range h.Counts {
		block(plot, i*step+1, step-2, height(float64(count)), 2*plot.H, ink)
		foot, order := c.Sub(i*step, c.H-3, step, 3), figures.Orders[i]
		foot.Center(0, fmt.Sprintf("%d%d%d", order[0], order[1], order[2]), c.Theme.Accent)
		foot.Center(1, fmt.Sprint(count), c.Theme.Text)
		if even*float64(len(h.Counts)) >= figures.MostShuffles {
			foot.Center(2, fmt.Sprintf("%d/%d", h.Ways[i], h.Runs), c.Theme.Dim)
		}
	}
}
