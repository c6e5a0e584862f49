package pictures

import (
	"fmt"
	"strconv"

	"hanpan/internal/app/figures"
	"hanpan/internal/lang"
	twocard "hanpan/solutions/06-twocard"
	odds "hanpan/solutions/07-odds"
	"hanpan/tui/internal/paint"
)

func drawOdds(c paint.Canvas, o figures.Odds) {
	wide, narrow, high := 4, 2, 1
	if roomy(c) {
		wide, narrow, high = 6, 4, 2
	}
	c = c.Middle(6+figures.Highest*(wide+narrow)+2+3*(2-high), 3+figures.Highest*high+1+2*(high+1))
	left := c.Sub(0, 0, 3+figures.Highest*wide, 2+figures.Highest*high)
	right := c.Sub(c.W-3-figures.Highest*narrow, 0, 3+figures.Highest*narrow, left.H)

	drawGrid(left, "Your two numbers, and their wins in percent", wide, high, func(cell paint.Canvas, a, b int) {
		switch chance := o.Chances[a-1][b-1]; {
		case !o.Tried(a, b):
			tile(cell, "·", c.Theme.Dim)
		case o.Hand[0] == a && o.Hand[1] == b && !o.Tried(figures.Highest, figures.Highest):
			tile(cell, fmt.Sprintf("[%.0f]", chance), c.Theme.Selected)
		default:
			tile(cell, fmt.Sprintf("%2.0f", chance), heat(chance))
		}
	})
	drawGrid(right, lang.With("{first} and {second} against all", o.Hand[0], o.Hand[1]), narrow, high, func(cell paint.Canvas, a, b int) {
		outcome := o.Against[a-1][b-1]
		tile(cell, string(outcome), outcomeStyle(outcome))
	})
	drawTally(c.Sub(0, left.H+1, c.W, high+1), "Every deal once, so far", o.Counted)
	drawTally(c.Sub(0, left.H+2*high+1, c.W, high+1), "As many deals at random", o.Dealt)
}

// drawGrid draws a cell for each hand, under a title and between its two numbers.
func drawGrid(c paint.Canvas, title lang.Message, w, h int, draw func(cell paint.Canvas, a, b int)) {
	c.Center(0, title.String(), c.Theme.Text.Strong())
	for a := 1; a <= figures.Highest; a++ {
		c.Sub(0, 0, 2, c.H).Right(2+(a-1)*h, strconv.Itoa(a), c.Theme.Accent)
		if w > 2 || a%2 == 1 {
			c.Sub(3+(a-1)*w, 1, w, 1).Center(0, strconv.Itoa(a), c.Theme.Accent)
		}
		for b := 1; b <= figures.Highest; b++ {
			draw(c.Sub(3+(b-1)*w, 2+(a-1)*h, w, h), a, b)
		}
	}
}

// heat goes from dark for a hand that never wins to light for one that always does.
func heat(percent float64) paint.Style {
	mix := func(dark, light float64) int32 { return int32(dark + (light-dark)*percent/100) }
	style := tint(mix(0x10, 0xb8)<<16 | mix(0x2a, 0xff)<<8 | mix(0x48, 0xb0))
	if style.Stark = percent >= 50; !style.Stark {
		style.Fg = paint.RGB(0xffffff)
	}
	return style
}

// drawTally draws a name and the counts over a bar that is shared among wins, draws and losses.
func drawTally(c paint.Canvas, name lang.Message, t twocard.Tally) {
	deals := figures.Deals(t)
	c.Text(0, 0, name.String(), c.Theme.Text.Strong())
	c.Right(0, lang.Text("wins {wins}   draws {draws}   losses {losses}", figures.Count(t.Wins), figures.Count(t.Draws), figures.Count(t.Losses)), c.Theme.Text)
	x, sum := 0, 0
	for i, count := range []int{t.Wins, t.Draws, t.Losses} {
		sum += count
		end, outcome := round(float64(c.W*sum)/float64(deals)), []figures.Outcome{figures.Win, figures.Even, figures.Loss}[i]
		part, text := c.Sub(x, 1, end-x, c.H-1), fmt.Sprintf("%.1f%%", odds.Percent(count, deals))
		if c.Width(text) > part.W {
			text = string(outcome)
		}
		tile(part, text, outcomeStyle(outcome))
		x = end
	}
}
