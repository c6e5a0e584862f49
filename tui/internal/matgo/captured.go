package matgo

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/rivo/uniseg"

	"hanpan/internal/games"
	referee "hanpan/internal/games/matgo"
	flowers "hanpan/solutions/34-flowers"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

// The rows that captured cards take: as pictures under captions, or as chips beside them.
const pictureRows, chipRows = 6, 3

// drawCaptured draws every card with a label of its own, as large as all of them fit.
func drawCaptured(c paint.Canvas, captured flowers.Set) {
	pictures, pi := referee.Heaps(captured)
	if c.H >= pictureRows {
		// Long heaps go into rows of five before their cards get too narrow to know.
		for _, try := range []struct{ width, perRow int }{{7, 10}, {6, 10}, {5, 10}, {7, 5}, {6, 5}, {5, 5}, {4, 5}} {
			if drawPictures(c, pictures, pi, try.width, try.perRow) {
				return
			}
		}
	}
	drawChips(c, pictures, pi)
}

func caption(c paint.Canvas, h referee.Heap) []paint.Span {
	spans := []paint.Span{{Text: h.Kind.String() + " ", Style: c.Theme.Dim}, {Text: strconv.Itoa(h.Count), Style: c.Theme.Text.Strong()}}
	if h.Points > 0 {
		spans = append(spans, paint.Span{Text: fmt.Sprintf(" +%d", h.Points), Style: c.Theme.Accent})
	}
	return spans
}

// drawPictures draws the heaps side by side, or draws nothing and reports that they do not fit.
func drawPictures(c paint.Canvas, pictures [3]referee.Heap, pi referee.Heap, width, perRow int) bool {
	const totalWidth, leastGap, mostGap = 2, 1, 4
	size := cardart.Size{W: width, H: cardart.Small.H}
	piSize := cardart.Size{W: min(width, 5), H: size.H}
	fives := referee.Fives(pi.Cards)
	stackWidth := 5*(piSize.W+1) + totalWidth
	stacks := max(1, (len(fives)+size.H-1)/size.H)

	spare := c.W - stacks*(stackWidth+1) + 1
	var widths [3]int
	for i, h := range pictures {
		widths[i] = max(c.SpansWidth(caption(c, h)...)+1, min(perRow, h.Cards.Len())*(width+1))
		spare -= widths[i]
	}
	if spare < 3*leastGap {
		return false
	}

	x := 0
	for i, h := range pictures {
		c.Spans(x, 0, caption(c, h)...)
		cardart.Stack(c.Sub(x, 1, widths[i], size.H), slices.Collect(slices.Chunk(faces(h.Cards), perRow)), size)
		x += widths[i] + min(mostGap, spare/3)
	}
	c.Spans(x, 0, caption(c, pi)...)
	total := 0
	for sets := range slices.Chunk(fives, size.H) {
		place := c.Sub(x, 1, stackWidth, size.H)
		var rows [][]cardart.Flower
		longest := 0
		for _, set := range sets {
			rows, longest = append(rows, faces(set)), max(longest, set.Len())
		}
		cardart.Stack(place, rows, piSize)
		for i, set := range sets {
			total += referee.PiWorth(set)
			if len(fives) > 1 {
				place.Text(longest*(piSize.W+1), size.H-1-i, strconv.Itoa(total), c.Theme.Dim)
			}
		}
		x += stackWidth + 1
	}
	return true
}

// drawChips gives gwang, yeol and tti a line each, and puts the pi beside them, a five to a line.
func drawChips(c paint.Canvas, pictures [3]referee.Heap, pi referee.Heap) {
	const piCaptionWidth, gap = 6, 2
	columns := slices.Collect(slices.Chunk(referee.Fives(pi.Cards), c.H))
	left := len("gwang 0")
	for _, h := range pictures {
		left = max(left, c.SpansWidth(caption(c, h)...))
	}
	left++
	measure := func(brief bool) (heaps, all int) {
		heaps = left + chipsWidth(brief, pictures[0].Cards, pictures[1].Cards, pictures[2].Cards)
		all = heaps + 1 + piCaptionWidth
		for _, column := range columns {
			all += chipsWidth(brief, column...) + gap
		}
		return heaps, all - gap - 1
	}
	_, full := measure(false)
	brief := full > c.W
	heaps, all := measure(brief)

	for i, h := range pictures {
		y := i * (c.H / chipRows)
		c.Spans(0, y, caption(c, h)...)
		drawChipRow(c, left, y, h.Cards, brief)
	}
	// The pi keep their place until the other heaps need it.
	x := heaps + 1 + max(0, min(c.W/2-heaps, c.W-all))
	c.Spans(x, 0, caption(c, pi)[:2]...)
	if pi.Points > 0 {
		c.Text(x, 1, fmt.Sprintf("+%d", pi.Points), c.Theme.Accent)
	}
	x += piCaptionWidth
	for _, column := range columns {
		for y, five := range column {
			drawChipRow(c, x, y, five, brief)
		}
		x += chipsWidth(brief, column...) + gap
	}
}

// chipWidth is the width of a card's name. A brief chip has only the month,
// where the heap tells the kind.
func chipWidth(card flowers.Card, brief bool) int {
	if brief && !(flowers.Ssangpis | flowers.Bonuses).With(flowers.Cup).Has(card) {
		return len(card.String()) - 1
	}
	return uniseg.StringWidth(games.Hwatu(card).String())
}

// chipsWidth is the width of the longest of some rows, with a gap after each chip.
func chipsWidth(brief bool, rows ...flowers.Set) (longest int) {
	for _, row := range rows {
		width := 0
		for card := range row.All() {
			width += chipWidth(card, brief) + 1
		}
		longest = max(longest, width)
	}
	return longest
}

func drawChipRow(c paint.Canvas, x, y int, cards flowers.Set, brief bool) {
	for card := range cards.All() {
		x += cardart.Draw(c, x, y, face(card), cardart.Size{W: chipWidth(card, brief), H: 1}).W + 1
	}
}
