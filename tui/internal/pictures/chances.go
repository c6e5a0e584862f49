package pictures

import (
	"fmt"
	"time"

	"hanpan/internal/app/figures"
	"hanpan/internal/lang"
	showdown "hanpan/solutions/22-showdown"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// chancesHold leaves time to read a hand's sum.
func chancesHold(f figures.Chances) time.Duration {
	if f.Ratings[f.At].Done() {
		return 1600 * time.Millisecond
	}
	return 300 * time.Millisecond
}

func drawChances(c paint.Canvas, f figures.Chances) {
	const columns, nameWidth = 17, 20
	w, h, size := 1, 1, cardart.Small
	if roomy(c) {
		w, h, size = 2, 2, cardart.Large
	}
	c = c.Middle(min(c.W, 140), max(len(f.Ratings)*h, 18))
	side := max(columns*w, 25)
	bars := c.Sub(0, 0, c.W-side-2, c.H).Middle(c.W, len(f.Ratings)*h)
	for i, r := range f.Ratings {
		name := c.Theme.Text
		if i == f.At {
			name = c.Theme.Selected
		} else if i > f.At {
			name = c.Theme.Dim
		}
		bars.Sub(0, i*h, nameWidth-1, 1).Right(0, r.Name().String(), name)
		if i > f.At {
			continue
		}
		ink := c.Theme.Good
		if showdown.PowerOf(r.Hand) != showdown.NoPower {
			ink = c.Theme.Info
		}
		length := round(r.Share() * float64(bars.W-nameWidth-5))
		block(bars, nameWidth, length, 2*i*h, 2*i*h+2, ink)
		bars.Text(nameWidth+length+1, i*h, fmt.Sprintf("%.0f%%", 100*r.Share()), c.Theme.Text.Strong())
	}

	r := f.Ratings[f.At]
	c = c.Sub(c.W-side, 0, side, c.H)
	cardart.CenteredFan(c, cardart.Named(r.Hand.String()), size)
	c.Center(size.H+1, lang.Text("The rivals, weakest first"), c.Theme.Text.Strong())
	rivals := c.Sub((side-columns*w)/2, size.H+2, columns*w, figures.RivalHands/columns*h)
	for i, outcome := range r.Outcomes {
		tile(rivals.Sub(i%columns*w, i/columns*h, w, h), string(outcome), outcomeStyle(outcome))
	}
	c.Center(size.H+2+rivals.H+h-1, lang.Text("W win   = even   . loss"), c.Theme.Text)
}
