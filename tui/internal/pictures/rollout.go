package pictures

import (
	"fmt"

	"hanpan/internal/app/figures"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

func drawRollouts(c paint.Canvas, f figures.Rollouts) {
	table, size := cardart.NamedChip(), cardart.Small
	if roomy(c) {
		table, size = cardart.Small, cardart.Large
	}
	guess := c.Sub(c.W-max(f.Guessed.Len()*(table.W+1), 28), 0, c.W, table.H+1)
	floor := c.Sub(0, 0, c.W-max(f.Guessed.Len()*(table.W+1), 28)-2, table.H+1)
	drawSet(floor, "The floor", f.View.Floor, table)
	drawSet(guess, lang.With("The other hand in guess {guess}", f.Guesses), f.Guessed, table)

	const axis = 10
	c = c.Sub(0, floor.H+1, c.W, c.H-floor.H-1)
	plot := c.Sub(axis, 0, c.W-axis, c.H-size.H-2)
	c.Text(0, plot.H, lang.Text("mean gain"), c.Theme.Dim)
	c.Text(0, plot.H+1, lang.Text("this guess"), c.Theme.Dim)
	c.Text(0, plot.H+2+size.H/2, lang.Text("my card"), c.Theme.Dim)

	high, low := 0.0, 0.0
	for _, t := range f.Trials {
		mean, _ := t.Mean()
		high, low = max(high, mean), min(low, mean)
	}
	// The line at 0 has a row to itself, between the gains and the losses.
	scale := float64(plot.H-1) / max(high-low, 1)
	zero := min(round(high*scale), plot.H-1)
	rule(plot, zero, '─', c.Theme.Dim)
	c.Text(axis-2, zero, "0", c.Theme.Dim)

	step := plot.W / len(f.Trials)
	for i, t := range f.Trials {
		mean, noise := t.Mean()
		x, length := i*step+(step-size.W)/2, round(2*mean*scale)
		if mean >= 0 {
			block(plot, x, size.W, 2*zero-length, 2*zero, c.Theme.Good)
		} else {
			block(plot, x, size.W, 2*zero+2, 2*zero+2-length, c.Theme.Bad)
		}
		foot := c.Sub(axis+i*step, plot.H, step, size.H+2)
		label, style := fmt.Sprintf("%+.1f", mean), c.Theme.Text.Strong()
		if f.Guesses > 1 {
			label = fmt.Sprintf("%+.1f ±%.1f", mean, noise)
		}
		if t.Move == f.Chosen || f.Chosen.Kind == "" && t.Move == f.Best() {
			style = c.Theme.Selected
		}
		foot.Center(0, label, style)
		foot.Center(1, fmt.Sprintf("%+d", t.Gains[len(t.Gains)-1]), c.Theme.Text)
		cardart.Draw(foot, (step-size.W)/2, 2, cardart.Flower{Name: t.Move.Card.String()}, size)
	}
}

func drawSet(c paint.Canvas, title lang.Message, set flowers.Set, size cardart.Size) {
	c.Text(0, 0, title.String(), c.Theme.Text.Strong())
	if set != 0 {
		cardart.Fan(c.Sub(0, 1, c.W, size.H), cardart.Named(set.String()), size)
	}
}
