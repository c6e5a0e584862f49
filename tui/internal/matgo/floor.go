package matgo

import (
	"fmt"
	"slices"
	"strconv"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// drawFloor gives each month a place around the pile: in two rows, or on a low canvas in one.
func (g *game) drawFloor(c paint.Canvas, s moment, size cardart.Size) {
	rows, middle := 2, size.W+2
	if c.H < 2*size.H {
		rows, middle = 1, size.W+1
	}
	columns := 12 / rows
	step := (c.W - middle) / columns
	left := (c.W - middle - columns*step + 2) / 2
	spot := func(place int) paint.Canvas {
		x := left + place%columns*step
		if place%columns >= columns/2 {
			x += middle
		}
		return c.Sub(x, place/columns*(c.H-size.H), step-1, size.H)
	}
	if s.deal != nil {
		for i, slot := range s.deal.Slots {
			// The eight slots are the middle places of each row.
			place := spot(1 + i + 2*(i/4))
			if rows == 1 {
				place = spot(2 + i)
			}
			switch {
			case slot.Full:
				drawGroup(place, []cardart.Flower{face(slot.Card)}, size)
			case i < s.deal.FaceDown:
				drawGroup(place, []cardart.Flower{{}}, size)
			}
		}
	} else if g.match.Deal != nil {
		for month := 1; month <= 12; month++ {
			g.drawMonth(spot(month-1), c, s, month, size)
		}
	}

	// In one row, the flipped card lies on the pile.
	center := c.Sub(left+columns/2*step, 0, middle-1, c.H)
	if s.pile > 0 {
		pile := cardart.Draw(center, (center.W-size.W)/2, 0, cardart.Flower{}, size)
		pile.Center(size.H/2, fmt.Sprintf(" %d ", s.pile), c.Theme.Loss)
	}
	if flipped := faces((s.flipped|s.played)&flowers.Bonuses, s.flipped&^flowers.Bonuses); len(flipped) > 0 {
		drawGroup(center.Sub(0, c.H-size.H, center.W, size.H), flipped, size)
	}
}

// drawGroup draws cards in the middle of a place, side by side if each can
// still be known, and else stacked. It returns the part that they cover.
func drawGroup(c paint.Canvas, cards []cardart.Flower, size cardart.Size) paint.Canvas {
	const narrowest = 5
	if width := min(size.W, (c.W+1)/len(cards)-1); width >= narrowest {
		c = c.Middle(len(cards)*(width+1)-1, size.H)
		cardart.Row(c, 0, cards, cardart.Size{W: width, H: size.H})
		return c
	}
	c = c.Middle(size.W, size.H)
	cardart.Stack(c, slices.Collect(slices.Chunk(cards, 1)), cardart.Size{W: c.W, H: size.H})
	return c
}

func (g *game) drawMonth(c, floor paint.Canvas, s moment, month int, size cardart.Size) {
	lying, stack := s.Floor&flowers.OfMonth(month), s.Stacks[month-1]
	cards := faces(stack.Buried, lying)
	// The best card lies on top, under one that has just been played.
	slices.Reverse(cards)
	cards = append(cards, faces(s.played&flowers.OfMonth(month))...)
	if len(cards) == 0 {
		empty := c.Middle(size.W, size.H)
		if c.Pictures() {
			empty.Frame("", paint.Style{Fg: c.Theme.Shade.Bg})
		}
		empty.Center(size.H/2, strconv.Itoa(month), c.Theme.Dim)
		return
	}
	group := drawGroup(c, cards, size)
	if stack.Made && len(cards) < size.H {
		banner := group.Row(0)
		banner.Fill(c.Theme.Loss)
		banner.Center(0, lang.Text("ppeok"), c.Theme.Loss)
	}
	if g.wanted(s)&lying != 0 {
		for y := range size.H {
			floor.Over(group).Set(-1, y, '▐', c.Theme.Accent)
			floor.Over(group).Set(group.W, y, '▌', c.Theme.Accent)
		}
	}
}

// drawPicks shows both cards of a choice in full: on the floor they overlap.
func (g *game) drawPicks(floor paint.Canvas, s moment, size cardart.Size) {
	picks := g.match.Game.Legal()
	taker := s.InPlay() & flowers.OfMonth(picks[0].Card.Month())
	title := lang.Text("{card} takes one", games.Hwatu(taker))
	var box paint.Canvas
	if width := 2 * (size.W + 4); floor.H >= size.H+2 {
		box = floor.Middle(width+4, size.H+2).Panel(title)
	} else {
		// A frame would cover the captured cards, on which the choice depends.
		beside := floor.Width(title) + 3
		box = floor.Middle(beside+width, size.H)
		box.Fill(floor.Theme.Panel)
		box.Text(1, size.H/2, title, floor.Theme.Accent)
		box = box.Sub(beside, 0, width, size.H)
	}
	for i, pick := range picks {
		half := box.Sub(i*box.W/2, 0, box.W/2, box.H)
		half.Text(0, size.H/2, digit(i), floor.Theme.Accent)
		cardart.Draw(half, 2, 0, face(pick.Card), size)
		half.OnClick(g.choice("", 0, pick).Do)
	}
}

// wanted returns the floor cards that the person is about to take.
func (g *game) wanted(s moment) flowers.Set {
	if g.asks(matgo.Picking) {
		return s.Choice(s.Pending)
	}
	if g.asks(matgo.Playing) {
		if card, ok := s.cardAt(s.Turn, g.place()); ok {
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
