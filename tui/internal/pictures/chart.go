package pictures

import (
	"strings"

	"hanpan/internal/app/figures"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
	blackjack "hanpan/solutions/17-blackjack"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

const chartLabelWidth = 5

func drawChart(c paint.Canvas, chart figures.Chart) {
	w, h, size := 2, 1, cardart.Small
	if roomy(c) {
		w, h, size = 3, 2, cardart.Large
	}
	partWidth := chartLabelWidth + (w - 2) + w*len(figures.Upcards)
	rows := 2 + h*len(chart.Parts[2].Rows)
	c = c.Middle(3*partWidth+3*h*h-2*(h-1), rows+1+size.H+3*(h-1))
	for i, part := range chart.Parts {
		drawChartPart(c.Sub(i*(c.W-partWidth)/2, 0, partWidth, rows), chart, part, w, h)
	}
	c.Center(rows+h-1, figures.ChartKey.String(), c.Theme.Text)

	foot := c.Sub(0, c.H-size.H, c.W, size.H)
	hand := foot.Sub(7, 0, foot.W/2-8, size.H)
	foot.Text(0, size.H/2, lang.Text("You"), c.Theme.Text.Strong())
	var faces []cardart.Playing
	for _, card := range chart.Turn.Cards {
		faces = append(faces, playing(card))
	}
	cardart.Fan(hand, faces, size)
	x := foot.Text(foot.W/2+1, size.H/2, lang.Text("Dealer"), c.Theme.Text.Strong())
	cardart.Draw(foot, x+2, 0, playing(chart.Turn.Up), size)
	move := foot.Sub(x+size.W+4, 0, foot.W-x-size.W-4, size.H)
	move.Banner(chart.MoveName().String(), chart.MoveName().String(), moveStyle(chart.Move))
}

func drawChartPart(c paint.Canvas, chart figures.Chart, part figures.ChartPart, w, h int) {
	left := c.W - w*len(figures.Upcards)
	c.Sub(left, 0, c.W-left, 1).Center(0, part.Title.String(), c.Theme.Text.Strong())
	for y, row := range part.Rows {
		held := row.Holds(chart.Cell) && !chart.Whole()
		c.Sub(0, 2+y*h, chartLabelWidth, 1).Right(0, row.Label(), selectedIf(c, held))
		for x, up := range figures.Upcards {
			column := part.Rows[0].Kind == chart.Cell.Kind && up == chart.Cell.Up && !chart.Whole()
			name := figures.ValueName(up)
			if w == 2 && up == 10 {
				name = "T"
			}
			c.Sub(left+x*w, 1, w, 1).Right(0, name+strings.Repeat(" ", w-2), selectedIf(c, column))

			cell, letter := c.Sub(left+x*w, 2+y*h, w, h), string(figures.Letter(row.Advice[x]))
			switch {
			case held && column:
				cell.Fill(c.Theme.Loss)
				cell.Text(0, 0, (">" + letter + "<")[:min(w, 3)], c.Theme.Loss)
			case chart.Shows(row, up):
				tile(cell, " "+letter, moveStyle(row.Advice[x].First))
			default:
				tile(cell, " ·", c.Theme.Dim)
			}
		}
	}
}

func selectedIf(c paint.Canvas, selected bool) paint.Style {
	if selected {
		return c.Theme.Selected
	}
	return c.Theme.Accent
}

func moveStyle(m blackjack.Move) paint.Style {
	style := tint(map[blackjack.Move]int32{
		blackjack.Hit: 0xe4e0d0, blackjack.Stand: 0xf5c542, blackjack.Double: 0x6fb7f5, blackjack.Split: 0x6fdc8c, blackjack.Surrender: 0xd9a0e8,
	}[m])
	style.Stark, style.Bold = m == blackjack.Stand, m != blackjack.Hit
	return style
}

func playing(card cards.Card) cardart.Playing {
	return cardart.Playing{Rank: card.Rank().String(), Suit: []rune("♠♣♥♦")[card.Suit()]}
}
