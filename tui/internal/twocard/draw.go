package twocard

import (
	"fmt"

	"hanpan/internal/games"
	referee "hanpan/internal/games/twocard"
	"hanpan/internal/lang"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	draw "hanpan/solutions/05-draw"
	odds "hanpan/solutions/07-odds"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

func (g *game) Draw(c paint.Canvas) {
	size, gap := cardart.Size{W: 16, H: 10}, 0
	if c.W >= 100 && c.H >= 32 {
		size, gap = cardart.Size{W: 20, H: 14}, 1
	}
	c = c.Middle(6*size.W, size.H+11+5*gap)
	sides := c.Sub(0, 1, c.W, size.H+2+2*gap)
	theirs := g.up - playerUp
	if g.env.ShowAll {
		theirs = len(g.deal.Computer)
	}
	drawSide(sides.Sub(0, 0, c.W/2, sides.H), games.YouName.String(), g.deal.Player, g.up, size)
	drawSide(sides.Sub(c.W/2, 0, c.W/2, sides.H), games.ComputerName.String(), g.deal.Computer, theirs, size)
	sides.Center(sides.H/2, lang.Text("vs"), c.Theme.Dim)

	middle := c.Sub(0, sides.H+2+gap, c.W, 5)
	if g.judged {
		headline, style := lang.Text("Draw{#result}"), c.Theme.Button
		switch g.result {
		case compare.PlayerWins:
			headline, style = lang.Text("You win"), c.Theme.Win
		case compare.ComputerWins:
			headline, style = lang.Text("You lose"), c.Theme.Loss
		}
		middle.Banner(headline, g.verdict(), style)
	} else if g.up >= playerUp {
		t := odds.Against(g.deal.Player, draw.Highest)
		middle.Center(2, lang.Text("Your hand beats {share:.0f}% of all hands.", odds.Percent(t.Wins, t.Wins+t.Losses+t.Draws)), c.Theme.Dim)
	}
	c.Center(c.H-1-gap, lang.Text("Won {wins} · Lost {losses} · Drawn {draws}", g.tally.Wins, g.tally.Losses, g.tally.Draws), c.Theme.Text.Strong())
}

// verdict does not put the rule's reason behind a judge that breaks the rule.
func (g *game) verdict() string {
	if right := g.deal.Result(); g.result != right {
		return lang.Text("The judge says: {judged}. The rules say: {right}.", referee.Announce(g.result), referee.Announce(right))
	}
	return referee.Verdict(g.deal).String()
}

func drawSide(c paint.Canvas, name string, hand hands.Hand, up int, size cardart.Size) {
	gap := (c.H - size.H) / 2
	c.Center(0, name, c.Theme.Accent)
	cards := []cardart.Card{cardart.Playing{}, cardart.Playing{}}
	for i, n := range hand {
		if i < up {
			cards[i] = cardart.Number(n)
		}
	}
	cardart.CenteredFan(c.Sub(0, gap, c.W, size.H), cards, size)
	if up < len(hand) {
		return
	}
	sum := []paint.Span{{Text: fmt.Sprintf("%d + %d = %d", hand[0], hand[1], hand.Sum()), Style: c.Theme.Text.Strong()}}
	if hand.IsPair() {
		sum = append(sum, paint.Span{Text: "  "}, paint.Span{Text: " " + lang.Text("PAIR") + " ", Style: c.Theme.Selected})
	}
	c.CenterSpans(c.H-1, sum...)
}
