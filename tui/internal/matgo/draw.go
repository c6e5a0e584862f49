package matgo

import (
	"fmt"
	"strings"

	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// layout is the size of the cards in each band of the table, from the top.
type layout struct {
	farHand, captured, floor, hand cardart.Size
}

func (l layout) stripRows() int { return max(2, l.captured.H) }

func (l layout) rows() int { return l.farHand.H + 2*l.stripRows() + 2*l.floor.H + 1 + l.hand.H }

func layoutFor(c paint.Canvas) layout {
	captured := cardart.Tile
	for _, l := range []layout{
		{cardart.Large, captured, cardart.Large, cardart.Large},
		{cardart.Small, captured, cardart.Large, cardart.Large},
		{cardart.Tile, captured, cardart.Large, cardart.Large},
		{cardart.Chip, captured, cardart.Small, cardart.Large},
		{cardart.Chip, cardart.Chip, cardart.Small, cardart.Large},
	} {
		if c.W >= max(100, 10*l.floor.W) && c.H >= l.rows() {
			return l
		}
	}
	return layout{cardart.Chip, cardart.Chip, cardart.Small, cardart.Small}
}

func (g *game) Draw(c paint.Canvas) {
	s, l := g.animation.Now(), layoutFor(c)
	gap := min(1, (c.H-l.rows())/4)
	floorRows := 2*l.floor.H + min(1, c.H-l.rows()-4*gap)
	c = c.Middle(140, l.rows()-2*l.floor.H+floorRows+4*gap)
	y := 0
	band := func(rows int) paint.Canvas {
		y += rows + gap
		return c.Sub(0, y-rows-gap, c.W, rows)
	}
	g.drawFarHand(band(l.farHand.H), s, l.farHand)
	g.drawCaptured(band(l.stripRows()), s, far, l.captured)
	floor := band(floorRows)
	g.drawFloor(floor, s, l.floor)
	g.drawCaptured(band(l.stripRows()), s, near, l.captured)
	g.drawHand(band(1+l.hand.H), s, l.hand)

	switch {
	case g.match.Deal == nil:
		floor.Banner("Matgo", "Waiting for the deal", c.Theme.Button)
	case s.call != "":
		floor.Banner(s.call+"!", strings.TrimSpace(s.call+"! "+s.hangul), c.Theme.Win)
	case g.asks(matgo.Picking):
		g.drawPicks(floor, s, l.floor)
	case s.Phase == matgo.Over:
		g.drawResult(c, floor, s)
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

func (g *game) drawFarHand(c paint.Canvas, s scene, size cardart.Size) {
	open := s.hands[far] & s.Players[far].Shown
	if g.env.ShowAll {
		open = s.hands[far]
	}
	cards := append(faces(open), make([]cardart.Flower, s.hands[far].Len()-open.Len())...)
	const margin = 19
	cardart.CenteredFan(c.Inset(margin, 0), cards, size)

	round := fmt.Sprintf("Round %d", s.round)
	if s.Standing.Carry > 1 {
		round += fmt.Sprintf(" carry ×%d", s.Standing.Carry)
	}
	c.Text(1, c.H/2, round, c.Theme.Dim)
	c.Right(c.H/2, fmt.Sprintf("%s %+d ", g.name(near), s.Balance[near]), c.Theme.Text.Strong())
}

func (g *game) drawHand(c paint.Canvas, s scene, size cardart.Size) {
	var cards []cardart.Card
	for _, f := range faces(s.hands[near]) {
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
		card, held := s.cardAt(place)
		if !held {
			part.Center(size.H/2, "blank", c.Theme.Dim)
		}
		tab := c.Sub(place*step, 0, part.W, 1)
		matches := held && s.deal == nil && s.Matches(card) != 0
		if !choosing {
			if matches && s.Phase != matgo.Over {
				tab.Center(0, "▲", c.Theme.Dim)
			}
			continue
		}
		text, style := digit(place), c.Theme.Dim
		if ways := g.ways(place); len(ways) > 1 {
			text, style = text+" "+string(ways[1].Kind), c.Theme.Accent
		} else if matches {
			text, style = text+" match", c.Theme.Good.Strong()
		}
		if place == g.place() {
			style = c.Theme.Selected
			tab.Fill(style)
		}
		tab.Center(0, text, style)
		c.Sub(place*step, 0, part.W, c.H).OnClick(g.choose(place))
	}
}

func (g *game) drawResult(c, floor paint.Canvas, s scene) {
	const width = 54
	result := s.Result
	words, lines := c.Wrap(result.Words(g.names()), width-4), result.Lines()
	rows := len(words) + len(lines)
	side := s.Players[near].Side - s.Players[far].Side
	if side != 0 {
		rows++
	}
	if result.Fours != 0 {
		rows += cardart.Small.H
	}
	bannerRows := 0
	if c.Pictures() && floor.H >= rows+6 {
		bannerRows = 4
	}
	// The captured cards stay in view, unless the bill is too long for the floor.
	if floor.H >= rows+2 {
		c = floor
	}
	in := c.Middle(width, rows+2+bannerRows).Panel("Round over")
	headline, style := string(result.Ending), c.Theme.Button
	if result.Won() {
		headline, style = fmt.Sprintf("+%d", result.Payout), c.Theme.Win
		if result.Winner == far && !g.env.Demo {
			headline, style = fmt.Sprintf("-%d", result.Payout), c.Theme.Loss
		}
	}
	top := in.Sub(0, 0, in.W, bannerRows+len(words))
	top.Fill(style)
	if bannerRows > 0 {
		top.Big((in.W-paint.BigWidth(headline))/2, 2, headline, 1, style.Fg)
	}
	for i, line := range words {
		top.Center(bannerRows+i, line, style)
	}
	y := top.H
	if result.Fours != 0 {
		cardart.CenteredFan(in.Sub(0, y, in.W, cardart.Small.H), faces(result.Fours), cardart.Small)
		y += cardart.Small.H
	}
	for _, line := range lines {
		ink := c.Theme.Text
		if strings.HasPrefix(line.Amount, "=") {
			ink = c.Theme.Accent
		}
		in.Text(0, y, line.Name, ink)
		in.Right(y, line.Amount, ink)
		y++
	}
	if side != 0 {
		in.Text(0, y, "side payments, already made: "+g.name(near), c.Theme.Dim)
		in.Right(y, fmt.Sprintf("%+d", side), c.Theme.Dim)
	}
}
