package seotda

import (
	"fmt"
	"strings"

	"hanpan/internal/games"
	files "hanpan/internal/games/seotda"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// seat is one player's place, ready to draw: a name plate, two cards and a status.
type seat struct {
	name, chips string
	// cards that are zero lie face down.
	cards       []hwatu.Card
	active, out bool
	status      lang.Message
	// hangul joins the status if there is room.
	hangul string
	style  paint.Style
}

// seatSize returns the size of a seat with cards of the given size.
func seatSize(card cardart.Size) (w, h int) { return max(2*card.W+3, 19), card.H + 2 }

// draw draws the seat with the middle of its top edge at x, y.
func (s seat) draw(c paint.Canvas, x, y int, size cardart.Size) {
	w, h := seatSize(size)
	c = c.Sub(x-w/2, y, w, h)
	c.Fill(c.Theme.Shade)

	plate, name, chips := c.Theme.Panel, c.Theme.Text.Strong(), c.Theme.Accent
	if s.active {
		plate, name, chips = c.Theme.Selected, c.Theme.Selected, c.Theme.Selected
	} else if s.out {
		name, chips = c.Theme.Dim, c.Theme.Dim
	}
	c.Row(0).Fill(plate)
	c.Sub(1, 0, w-3-c.Width(s.chips), 1).Text(0, 0, s.name, name)
	c.Inset(1, 0).Right(0, s.chips, chips)

	for i := range 2 {
		var card cardart.Card = cardart.Slot{}
		if i < len(s.cards) {
			card = flower(s.cards[i])
		}
		face := cardart.Draw(c, w/2-size.W+i*(size.W+1), 1, card, size)
		if s.out && i < len(s.cards) {
			face.Darken()
		}
	}

	c.Row(h - 1).Fill(c.Theme.Panel)
	if s.style.Bg != 0 {
		c.Row(h - 1).Fill(s.style)
	}
	status := s.status.String()
	if both := strings.TrimSpace(status + " " + games.Gloss(s.status, s.hangul)); c.Width(both) <= w {
		status = both
	}
	c.Center(h-1, status, s.style)
}

func flower(c hwatu.Card) cardart.Flower {
	if c == (hwatu.Card{}) {
		return cardart.Flower{}
	}
	return cardart.Flower{Name: c.String()}
}

// holding names one card, or two with their rank.
func holding(cards []hwatu.Card) string {
	if len(cards) < 2 {
		return games.Hwatu(cards[0]).String()
	}
	return fmt.Sprintf("%v %s", games.Hwatu(showdown.Hand(cards)), files.HandName(showdown.Hand(cards)))
}
