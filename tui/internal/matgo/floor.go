package matgo

import (
	"fmt"
	"strconv"
	"strings"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// drawFloor lays the twelve months out in two rows, around the pile.
func (g *game) drawFloor(c paint.Canvas, s scene, size cardart.Size) {
	middle := size.W + 4
	step := (c.W - middle - 1) / 6
	left := (c.W - middle - 6*step + 1) / 2
	spot := func(column, row int) paint.Canvas {
		x := left + column*step
		if column >= 3 {
			x += middle
		}
		return c.Sub(x, row*(c.H-size.H), step-1, size.H)
	}
	if s.deal != nil {
		drawSlots(spot, *s.deal, size)
	} else if g.match.Deal != nil {
		for month := 1; month <= 12; month++ {
			g.drawMonth(spot((month-1)%6, (month-1)/6), c, s, month, size)
		}
	}

	center := c.Sub(left+3*step, 0, middle-1, c.H)
	if s.pile > 0 {
		pile := cardart.Draw(center, (center.W-size.W)/2, 0, cardart.Flower{}, size)
		pile.Center(size.H/2, fmt.Sprintf(" %d ", s.pile), c.Theme.Loss)
	}
	cardart.CenteredFan(center.Sub(0, c.H-size.H, center.W, size.H), faces((s.flipped|s.played)&flowers.Bonuses, s.flipped&^flowers.Bonuses), size)
}

func drawSlots(spot func(column, row int) paint.Canvas, v dealing.View, size cardart.Size) {
	for i, slot := range v.Slots {
		place := spot(1+i%4, i/4)
		switch {
		case slot.Full:
			cardart.CenteredFan(place, []cardart.Flower{face(slot.Card)}, size)
		case i < v.FaceDown:
			cardart.CenteredFan(place, []cardart.Flower{{}}, size)
		}
	}
}

func (g *game) drawMonth(c, floor paint.Canvas, s scene, month int, size cardart.Size) {
	lying, stack := s.Floor&flowers.OfMonth(month), s.Stacks[month-1]
	cards := faces(stack.Buried, lying, s.played&flowers.OfMonth(month))
	if len(cards) == 0 {
		empty := c.Middle(size.W, size.H)
		if c.Pictures() {
			empty.Frame("", paint.Style{Fg: c.Theme.Shade.Bg})
		}
		empty.Center(size.H/2, strconv.Itoa(month), c.Theme.Dim)
		return
	}
	parts := cardart.CenteredFan(c, cards, size)
	if len(parts) > 1 && parts[0].W < 3 {
		// The labels are covered, so one label lists the kinds.
		label := strconv.Itoa(month) + " "
		for _, card := range cards {
			label += strings.Trim(card.Name, "0123456789")
		}
		c.Row(c.H - 1).Fill(c.Theme.Button)
		c.Center(c.H-1, label, c.Theme.Button.Strong())
	}
	if stack.Made {
		c.Center(0, " ppeok ", c.Theme.Loss)
	}
	if g.wanted(s)&lying != 0 {
		first, last := parts[0], parts[len(parts)-1]
		for y := range size.H {
			floor.Over(first).Set(-1, y, '▐', c.Theme.Accent)
			floor.Over(last).Set(last.W, y, '▌', c.Theme.Accent)
		}
	}
}

// drawPicks shows both cards of a choice in full: on the floor they overlap.
func (g *game) drawPicks(floor paint.Canvas, s scene, size cardart.Size) {
	picks := g.match.Game.Legal()
	taker := s.InPlay() & flowers.OfMonth(picks[0].Card.Month())
	box := floor.Middle(max(2*size.W+7, 21), size.H+3).Panel(fmt.Sprintf("%v takes one", taker))
	for i, pick := range picks {
		half := box.Sub(i*(box.W+1)/2, 0, box.W/2, box.H)
		half.Center(0, digit(i), floor.Theme.Accent)
		cardart.Draw(half, (half.W-size.W+1)/2, 1, face(pick.Card), size)
		half.OnClick(g.choice("", 0, pick).Do)
	}
}

// wanted returns the floor cards that the person is about to take.
func (g *game) wanted(s scene) flowers.Set {
	if g.asks(matgo.Picking) {
		return s.Choice(s.Pending)
	}
	if g.asks(matgo.Playing) {
		if card, ok := s.cardAt(g.place()); ok {
			return s.Matches(card)
		}
	}
	return s.Floor & monthsOf(s.played|s.flipped)
}

func monthsOf(cards flowers.Set) (months flowers.Set) {
	for card := range cards.All() {
		months |= flowers.OfMonth(card.Month())
	}
	return months
}
