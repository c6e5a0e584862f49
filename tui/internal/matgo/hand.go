package matgo

import (
	"fmt"

	"hanpan/internal/lang"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// handOf returns a seat's hand with the cards face down that may not be seen.
func (g *game) handOf(s moment, seat dealing.Seat) []cardart.Flower {
	open := s.hands[seat] & s.Players[seat].Shown
	if g.shows(s, seat) {
		open = s.hands[seat]
	}
	return append(faces(open), make([]cardart.Flower, s.hands[seat].Len()-open.Len())...)
}

// drawFarHand draws the top band: the round, the far seat's hand and the balance.
func (g *game) drawFarHand(c paint.Canvas, s moment, size cardart.Size) {
	const margin = 18
	near := g.near()
	hand, room := g.handOf(s, near.Other()), c.Inset(margin, 0)
	size.W = max(cardart.Chip.W, min(size.W, (room.W+1)/max(1, len(hand))-1))
	if parts := cardart.CenteredFan(room, hand, size); len(parts) > 0 && room.W >= len(hand)*(size.W+1)+10 {
		c.Over(parts[0]).Text(-5, c.H/2, lang.Text("hand{#matgo}"), c.Theme.Dim)
	}

	round := lang.Text("Round {number}", s.round)
	if s.Standing.Carry > 1 {
		round = lang.Text("Round {number} carry ×{carry}", s.round, s.Standing.Carry)
	}
	c.Text(1, c.H/2, round, c.Theme.Dim)
	c.Right(c.H/2, fmt.Sprintf("%s %+d ", g.name(near), s.Balance[near]), c.Theme.Text.Strong())
}

func (g *game) drawHand(c paint.Canvas, s moment, size cardart.Size) {
	near := g.near()
	var cards []cardart.Card
	for _, f := range g.handOf(s, near) {
		cards = append(cards, f)
	}
	for range s.Players[near].Blanks {
		cards = append(cards, cardart.Slot{})
	}
	choosing := g.asks(matgo.Playing)
	width := cardart.FanWidth(len(cards), size, c.W)
	c = c.Sub((c.W-width)/2, 0, width, c.H)
	step := (width - size.W) / max(1, len(cards)-1)
	for place, part := range cardart.Fan(c.Sub(0, 1, c.W, size.H), cards, size) {
		card, held := s.cardAt(near, place)
		if !held {
			part.Center(size.H/2, lang.Text("blank{#matgo}"), c.Theme.Dim)
		}
		tab := c.Sub(place*step, 0, part.W, 1)
		matches := held && g.shows(s, near) && s.deal == nil && s.Matches(card) != 0
		if !choosing {
			if matches && s.Phase != matgo.Over {
				tab.Center(0, "▲", c.Theme.Dim)
			}
			continue
		}
		text, style := digit(place), c.Theme.Dim
		if ways := g.ways(place); len(ways) > 1 {
			text, style = text+" "+wayNames[ways[1].Kind].String(), c.Theme.Accent
		} else if matches {
			text, style = text+" "+lang.Text("match{#a card}"), c.Theme.Good.Strong()
		}
		if place == g.place() {
			style = c.Theme.Selected
			tab.Fill(style)
		}
		tab.Center(0, text, style)
		c.Sub(place*step, 0, part.W, c.H).OnClick(g.choose(place))
	}
}

var wayNames = map[matgo.MoveKind]lang.Message{matgo.Shake: "shake{#matgo}", matgo.Bomb: "bomb{#matgo}"}
