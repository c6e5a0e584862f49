package blackjack

import (
	"strings"

	"hanpan/internal/lang"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// picture is what any of the rule sets puts on the felt.
type picture struct {
	house hand
	hands []hand
	// motto is printed across the middle, unless there is a note or a result.
	motto, note string
	result      result
	// left and right stand beside the house's cards.
	left, right []figure
	// bank is the whole chips that the player has left.
	bank int
}

type hand struct {
	name, total string
	cards       []cardart.Card
	// stake is the bet, and after the round what became of it.
	stake, shortStake string
	chips             int
	gain              int
	active            bool
}

type result struct {
	headline, caption string
	// because stands before the caption, where there is room.
	because string
	gain    int
}

type figure struct{ name, value string }

const figureWidth = 13

func (p picture) draw(c paint.Canvas) {
	size, middle := cardart.Large, 1
	switch {
	case c.H >= 35 && c.W >= 100 && c.Pictures():
		size, middle = cardart.Huge, 5
	case c.H >= 27:
		middle = 5
	}
	c = c.Middle(120, 2*size.H+middle+4+min(4, max(0, c.H-2*size.H-middle-4)))
	slack := c.H - 2*size.H - middle - 3

	p.house.drawCaption(c.Row(0))
	// Beside the panel of reasons, a small terminal has room for the cards alone.
	sides := figureWidth + 3
	if c.W < 80 {
		sides, p.left, p.right, p.motto = 0, nil, nil, ""
	}
	p.house.drawCards(c.Sub(sides, 1, c.W-2*sides, size.H), size)
	drawFigures(c.Sub(1, 1, figureWidth, size.H), p.left)
	drawFigures(c.Sub(c.W-1-figureWidth, 1, figureWidth, size.H), p.right)

	between := c.Sub(0, 1+size.H, c.W, middle+slack)
	p.drawMiddle(between)

	y, width := 1+size.H+between.H, c.W/max(1, len(p.hands))
	for i, h := range p.hands {
		place := c.Sub(i*width, y, width, size.H+2).Inset(1, 0)
		row := place.Sub(0, 0, place.W, size.H)
		if len(p.hands) == 1 && sides > 0 {
			drawChips(row.Sub(0, 0, figureWidth+2, row.H), p.bank)
			drawChips(row.Sub(row.W-figureWidth-2, 0, figureWidth+2, row.H), h.chips)
			row = row.Inset(figureWidth+2, 0)
		}
		h.drawCards(row, size)
		h.drawCaption(place.Row(size.H))
		if len(p.hands) == 1 && sides > 0 && h.chips > 0 && c.Pictures() {
			place.Sub(0, size.H, figureWidth+2, 1).Center(0, lang.Text("your chips"), c.Theme.Dim)
			place.Sub(place.W-figureWidth-2, size.H, figureWidth+2, 1).Center(0, lang.Text("your bet"), c.Theme.Dim)
		}
		if c.Width(h.stake) > place.W {
			h.stake = h.shortStake
		}
		place.Center(size.H+1, h.stake, gainInk(c.Theme, h.gain))
	}
}

func (p picture) drawMiddle(c paint.Canvas) {
	y := c.H / 2
	switch {
	case p.result.caption != "":
		style := c.Theme.Button
		if p.result.gain > 0 {
			style = c.Theme.Win
		} else if p.result.gain < 0 {
			style = c.Theme.Loss
		}
		if c.H < 5 {
			c = c.Row(y)
		} else if c.Pictures() {
			// A box would touch the cards, so big letters stand on the felt.
			style = gainInk(c.Theme, p.result.gain)
		}
		caption := strings.TrimSpace(p.result.because + " " + p.result.caption)
		if c.Width(caption)+2 > c.W {
			caption = p.result.caption
		}
		c.Banner(p.result.headline, caption, style)
	case p.note != "":
		c.Row(y).Fill(c.Theme.Shade)
		c.Center(y, p.note, c.Theme.Accent)
	default:
		c.Row(y).Fill(c.Theme.Shade)
		c.Center(y, p.motto, c.Theme.Dim)
	}
}

// drawCards takes smaller cards rather than cover more than half of each.
func (h hand) drawCards(c paint.Canvas, size cardart.Size) {
	cards := h.cards
	if len(cards) == 0 {
		cards = []cardart.Card{cardart.Slot{}, cardart.Slot{}}
	}
	for _, smaller := range []cardart.Size{cardart.Large, cardart.Small} {
		if smaller.W < size.W && size.W+(len(cards)-1)*(size.W/2+2) > c.W {
			size = smaller
		}
	}
	cardart.CenteredFan(c.Sub(0, c.H-size.H, c.W, size.H), cards, size)
}

func (h hand) drawCaption(c paint.Canvas) {
	// A total that was cut short would read as another.
	if width := c.Width(h.name + " " + h.total); width > c.W || h.active && width+c.Width(" ► ") > c.W {
		h.name = ""
	}
	if h.active {
		c.Center(0, " ► "+h.name+" "+h.total+" ", c.Theme.Selected)
		return
	}
	c.CenterSpans(0, paint.Span{Text: h.name + " ", Style: c.Theme.Accent}, paint.Span{Text: h.total, Style: c.Theme.Text.Strong()})
}

func drawFigures(c paint.Canvas, figures []figure) {
	if len(figures) == 0 {
		return
	}
	box := c.Sub(0, 0, c.W, len(figures)+2)
	box.Fill(c.Theme.Shade)
	in := box.Inset(1, 1)
	for y, f := range figures {
		in.Text(0, y, f.name, c.Theme.Dim)
		in.Right(y, f.value, c.Theme.Text.Strong())
	}
}

func gainInk(t *paint.Theme, gain int) paint.Style {
	switch {
	case gain > 0:
		return t.Good.Strong()
	case gain < 0:
		return t.Bad.Strong()
	}
	return t.Text
}
