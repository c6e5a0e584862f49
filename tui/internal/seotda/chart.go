package seotda

import (
	"fmt"
	"slices"

	"hanpan/internal/games"
	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	showdown "hanpan/solutions/22-showdown"
	"hanpan/tui/internal/paint"
)

// chartWidth has room for the longest name with its Hangul.
const chartWidth = 37

// rank is a line of the ranking chart. Its place comes from the solution's
// score of its lowest hand.
type rank struct {
	lowest string
	cards  lang.Message
	hangul string
	// family names a line that stands for several scores.
	family lang.Message
}

// The first gwangRanks lines belong to the full rules alone.
const gwangRanks = 3

var chartRanks = []rank{
	{"3G 8G", named("3G 8G"), "38광땡", ""},
	{"1G 8G", named("1G 8G"), "18광땡", ""},
	{"1G 3G", named("1G 3G"), "13광땡", ""},
	{"10Y 10T", "10 10", "장땡", ""},
	{"1G 1T", "pair{#of months}", "땡", "9- to 1-ttaeng"},
	{"1T 2T", "1 2", "알리", ""},
	{"1T 4T", "1 4", "독사", ""},
	{"1T 9T", "1 9", "구삥", ""},
	{"1T 10T", "1 10", "장삥", ""},
	{"4T 10T", "4 10", "장사", ""},
	{"4T 6T", "4 6", "세륙", ""},
	{"4T 5T", "sum …9", "갑오", ""},
	{"5T 6T", "sum{#of months}", "끗", "8- to 1-kkeut"},
	{"2T 8Y", "sum …0", "망통", ""},
}

var chartPowers = []rank{
	{"4Y 7Y", named("4Y 7Y"), "암행어사", ""},
	{"3G 7Y", named("3G 7Y"), "땡잡이", ""},
	{"4Y 9Y", named("4Y 9Y"), "멍구사", ""},
	{"4T 9T", "4 9", "구사", ""},
}

func named(hand string) lang.Message { return games.Hwatu(showdown.HandOf(hand)) }

// nameColumn is where the names start, after the cards.
func nameColumn(c paint.Canvas) int { return max(7, c.Width(chartRanks[0].cards.String())+1) }

func (r rank) hand() showdown.Hand { return showdown.HandOf(r.lowest) }

// rankOf returns the chart's line for a score.
func rankOf(score int) rank {
	return chartRanks[slices.IndexFunc(chartRanks, func(r rank) bool { return score >= showdown.Score(r.hand()) })]
}

// powerOf returns the chart's line for a hand's power, if it has one.
func powerOf(h showdown.Hand) (rank, bool) {
	for _, r := range chartPowers {
		if showdown.PowerOf(r.hand()) == showdown.PowerOf(h) {
			return r, true
		}
	}
	return rank{}, false
}

// scoreHangul returns the Korean name of a score.
func scoreHangul(score int) string {
	r := rankOf(score)
	if r.family != "" {
		return fmt.Sprint(score%10, r.hangul)
	}
	return r.hangul
}

// handHangul returns the Korean name of a hand under the full rules.
func handHangul(h showdown.Hand) string {
	if r, ok := powerOf(h); ok {
		return r.hangul
	}
	return scoreHangul(showdown.Score(h))
}

// drawRanks draws lines from row y on, marks those in held, and returns the row after them.
func drawRanks(c paint.Canvas, y int, lines, held []rank) int {
	for _, r := range lines {
		name, cards := c.Theme.Text, c.Theme.Accent
		if slices.Contains(held, r) {
			name, cards = c.Theme.Selected, c.Theme.Selected
			c.Row(y).Fill(name)
		}
		label := r.family
		if label == "" {
			label = files.HandName(r.hand())
		}
		c.Text(0, y, r.cards.String(), cards)
		end := c.Text(nameColumn(c), y, label.String(), name)
		if !slices.Contains(held, r) {
			name = c.Theme.Dim
		}
		if games.Gloss(label, r.hangul) != "" && end+c.Width(r.hangul) < c.W {
			c.Right(y, r.hangul, name)
		}
		y++
	}
	return y
}

// drawPowers draws each power with what it does, from row y on.
func drawPowers(c paint.Canvas, y int, held []rank) {
	for i, r := range chartPowers {
		y = drawRanks(c, y, chartPowers[i:i+1], held)
		y = c.Sub(nameColumn(c), 0, c.W-nameColumn(c), c.H).Paragraph(y, files.PowerText(showdown.PowerOf(r.hand())).String(), c.Theme.Dim)
	}
}

// drawTallChart draws the ranks above the powers, for the side of a large table.
func drawTallChart(c paint.Canvas, held []rank) {
	c = c.Panel(lang.Text("Ranks, best first"))
	y := drawRanks(c, 1, chartRanks, held)
	c.Text(0, y+1, lang.Text("Powers"), c.Theme.Text.Strong())
	drawPowers(c, y+3, held)
}

// drawWideChart draws the ranks beside the powers, over the table.
func drawWideChart(c paint.Canvas, held []rank) {
	const column = 34
	c = c.Middle(2*column+8, len(chartRanks)+4).Panel(lang.Text("Ranks, best first, and powers"))
	drawRanks(c.Sub(0, 0, column, c.H), 1, chartRanks, held)
	drawPowers(c.Sub(c.W-column, 0, column, c.H), 1, held)
}
