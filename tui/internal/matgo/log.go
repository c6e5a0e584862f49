package matgo

import (
	"strings"

	"hanpan/internal/games"
	referee "hanpan/internal/games/matgo"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/paint"
)

// logWidth is the width of the log beside the floor.
const logWidth = 37

// drawLog draws the latest entries that fit in a panel, in columns.
func (g *game) drawLog(c paint.Canvas, log referee.Log) {
	const played = 9
	pitch := max(5, c.Width(oneCard(flowers.Ssangpis))+1) // a double pi has the longest name
	flipped, took := played+pitch, played+2*pitch
	c.Fill(c.Theme.Panel)
	c = c.Inset(1, 0)
	c.Text(0, 0, lang.Text("Moves{#log}"), c.Theme.Accent)
	c.Text(played, 0, lang.Text("play{#log}"), c.Theme.Dim)
	c.Text(flipped, 0, lang.Text("flip{#log}"), c.Theme.Dim)
	c.Text(took, 0, lang.Text("took{#log}"), c.Theme.Dim)

	var lines []func(row paint.Canvas)
	for _, e := range log {
		// Bonus cards that were flipped on the way are among those taken, or lie buried.
		play, flip, taken := oneCard(e.Played), oneCard(e.Flipped&^flowers.Bonuses), []string{""}
		if e.Blank {
			play = "-"
		}
		if e.Took != 0 {
			taken = c.Wrap(games.Hwatu(e.Took).String(), c.W-took)
		}
		ink := c.Theme.Text
		if e.Seat != g.near() {
			ink = c.Theme.Info
		}
		lines = append(lines, func(row paint.Canvas) {
			row.Sub(0, 0, played-1, 1).Text(0, 0, g.name(e.Seat), ink)
			row.Text(played, 0, play, ink.Strong())
			row.Text(flipped, 0, flip, ink.Strong())
			row.Text(took, 0, taken[0], ink)
		})
		for _, more := range taken[1:] {
			lines = append(lines, func(row paint.Canvas) { row.Text(took, 0, more, ink) })
		}
		if remarks := e.Remarks(); len(remarks) > 0 {
			for _, line := range c.Wrap(strings.Join(remarks, " "), c.W-played) {
				lines = append(lines, func(row paint.Canvas) { row.Text(played, 0, line, c.Theme.Accent) })
			}
		}
	}
	for y, line := range lines[max(0, len(lines)-c.H+1):] {
		line(c.Row(1 + y))
	}
}

// oneCard names the first of some cards, such as a bomb's, or nothing.
func oneCard(cards flowers.Set) string {
	if cards == 0 {
		return ""
	}
	return games.Hwatu(cards.First()).String()
}

// drawWholeLog covers the table with the round's log, in two panels if it is long.
func (g *game) drawWholeLog(c paint.Canvas, log referee.Log) {
	box := c.Middle(2*logWidth+3, 24)
	box.Panel(lang.Text("The moves of this round"))
	in := box.Inset(1, 1)
	half := min(len(log), matgo.TurnsEach+1)
	g.drawLog(in.Sub(0, 0, logWidth, in.H), log[:half])
	if half < len(log) {
		g.drawLog(in.Sub(logWidth+1, 0, logWidth, in.H), log[half:])
	}
	box.OnClick(func() { g.wholeLog = false })
}

// drawLastMove is the log where there is only one line for it.
func (g *game) drawLastMove(c paint.Canvas, log referee.Log) {
	if len(log) == 0 {
		return
	}
	e := log[len(log)-1]
	words := e.Words(g.name(e.Seat))
	if c.Width(words) > c.W {
		words = c.Wrap(words, c.W-2)[0] + " …"
	}
	c.Center(0, words, c.Theme.Info)
}
