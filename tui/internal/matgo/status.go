package matgo

import (
	"fmt"
	"strings"

	referee "hanpan/internal/games/matgo"
	"hanpan/internal/lang"
	dealing "hanpan/solutions/36-dealing"
	scoring "hanpan/solutions/38-scoring"
	"hanpan/tui/internal/paint"
)

// drawStatus draws a seat's line: its name, points and multiplier, what it has called, and its warnings.
func (g *game) drawStatus(c paint.Canvas, s moment, seat dealing.Seat) {
	c.Fill(c.Theme.Panel)
	name := c.Theme.Text.Strong()
	if s.running() && s.Turn == seat {
		name = c.Theme.Selected
	}
	public := s.Public
	if s.Phase == "" {
		public.Carry = s.Standing.Carry
	}
	times, ink := referee.Multiplier(public, seat), c.Theme.Dim
	if times > 1 {
		ink = c.Theme.Win
	}
	x := c.Spans(0, 0,
		paint.Span{Text: " " + g.name(seat) + " ", Style: name},
		paint.Span{Text: " " + lang.Text("{points} pts", scoring.Best(s.Captured[seat]).Base()) + " ", Style: c.Theme.Accent},
		paint.Span{Text: fmt.Sprintf(" ×%d ", times), Style: ink})

	marks := strings.Join(referee.Marks(s.Players[seat]), ", ")
	var warnings []paint.Span
	if s.running() {
		warnings = warningSpans(c, referee.Warnings(public, seat), c.W-x-c.Width(marks)-2)
	}
	// The multiplier sums the marks up, so they give way to the warnings.
	left := max(x, c.W-c.SpansWidth(warnings...))
	if x+1+c.Width(marks) < left {
		c.Text(x+1, 0, marks, c.Theme.Info)
	}
	c.Spans(left, 0, warnings...)
}

// warningSpans words the warnings as fully as they fit.
func warningSpans(c paint.Canvas, warnings []referee.Warning, room int) (spans []paint.Span) {
	for _, try := range []struct {
		form int
		pad  string
	}{{0, " "}, {1, " "}, {2, " "}, {2, ""}} {
		spans = nil
		for _, w := range warnings {
			style := c.Theme.Loss
			if w.Needs != 0 {
				style = paint.Style{Fg: c.Theme.Accent.Fg, Bg: c.Theme.Button.Bg, Bold: true}
			}
			spans = append(spans, paint.Span{Text: try.pad + w.Words[try.form].String() + try.pad, Style: style}, paint.Span{Text: " "})
		}
		if c.SpansWidth(spans...) <= room {
			break
		}
	}
	return spans
}
