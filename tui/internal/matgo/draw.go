package matgo

import (
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// layout is the size of each band of the table, from the top.
type layout struct {
	farHand cardart.Size
	// captured counts the rows of a seat's captured cards, which have a status line besides.
	captured int
	floor    cardart.Size
	// floorRows counts rows of cards.
	floorRows int
	hand      cardart.Size
}

func (l layout) rows() int {
	return l.farHand.H + 2*(l.captured+1) + l.floorRows*l.floor.H + 1 + l.hand.H
}

// layoutFor returns the largest layout that fits. A far hand that lies face up gets room for its pictures.
func layoutFor(c paint.Canvas, farOpen bool) layout {
	large, small, chip := cardart.Large, cardart.Small, cardart.NamedChip()
	low := cardart.Size{W: small.W, H: small.H - 1}
	for _, l := range []layout{
		{small, pictureRows, large, 2, large},
		{small, pictureRows, small, 2, large},
		{chip, pictureRows, small, 2, large},
		{small, pictureRows, small, 2, small},
		{low, pictureRows, small, 2, low},
		{small, pictureRows, small, 1, small},
		{chip, pictureRows, small, 2, small},
		{chip, chipRows, small, 2, small},
		{chip, chipRows, small, 1, small},
		{chip, chipRows, small, 1, low},
	} {
		switch {
		case c.H < l.rows(), l.hand == large && c.W < 100, l.floor == large && c.W < 130:
		case farOpen && l.farHand == chip && l.hand == large, !farOpen && l.farHand != chip && l.hand != large:
		default:
			return l
		}
	}
	return layout{chip, chipRows, low, 1, low}
}

func (g *game) Draw(c paint.Canvas) {
	s, near := g.animation.Now(), g.near()
	l := layoutFor(c, g.env.ShowAll)
	c = c.Middle(150, l.rows()+6)
	// Spare rows go to the log if it has no panel, then between the floor's rows, and then around the floor.
	spare := c.H - l.rows()
	take := func(rows int, wanted bool) int {
		if !wanted || spare < rows {
			return 0
		}
		spare -= rows
		return rows
	}
	logPanel := l.floorRows == 2 && c.W >= 7*(l.floor.W+4)+logWidth
	logLine, inside, around, hands := take(1, !logPanel), take(1, l.floorRows == 2), take(2, true)/2, take(2, true)/2
	y := spare / 2
	band := func(rows, gap int) paint.Canvas {
		y += rows + gap
		return c.Sub(0, y-rows-gap, c.W, rows)
	}
	captured := func(c paint.Canvas, seat dealing.Seat) {
		c.Fill(c.Theme.Shade)
		drawCaptured(c.Inset(1, 0), s.Captured[seat])
	}

	g.drawFarHand(band(l.farHand.H, hands), s, l.farHand)
	if l.captured == chipRows {
		// Chips have no captions above them, so the status line keeps the hand apart.
		g.drawStatus(band(1, 0), s, near.Other())
		captured(band(l.captured, around), near.Other())
	} else {
		captured(band(l.captured, 0), near.Other())
		g.drawStatus(band(1, around), s, near.Other())
	}
	middle := band(l.floorRows*l.floor.H+inside, 0)
	floor := middle
	if logPanel {
		g.drawLog(floor.Sub(c.W-logWidth, 0, logWidth, floor.H), s.log)
		floor = floor.Sub(0, 0, c.W-logWidth, floor.H)
	}
	g.drawFloor(floor, s, l.floor)
	g.drawLastMove(band(logLine, around), s.log)
	g.drawStatus(band(1, 0), s, near)
	captured(band(l.captured, hands), near)
	g.drawHand(band(1+l.hand.H, 0), s, l.hand)

	switch {
	case g.wholeLog:
		g.drawWholeLog(c, s.log)
	case g.match.Deal == nil:
		floor.Banner(lang.Text("Matgo"), lang.Text("Waiting for the deal"), c.Theme.Button)
	case s.call.Name != "":
		floor.Banner(s.call.Name.String()+"!", s.call.String(), c.Theme.Win)
	case g.asks(matgo.Picking):
		g.drawPicks(floor, s, l.floor)
	case s.Phase == matgo.Over:
		g.drawResult(c, middle, floor, s)
	}
}

func face(card flowers.Card) cardart.Flower {
	return cardart.Flower{Name: card.String(), Twin: card > 0 && (card-1).String() == card.String()}
}

func faces(sets ...flowers.Set) []cardart.Flower {
	var all []cardart.Flower
	for _, set := range sets {
		for card := range set.All() {
			all = append(all, face(card))
		}
	}
	return all
}
