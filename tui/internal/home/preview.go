package home

import (
	"strings"

	"hanpan/internal/games"
	"hanpan/tui/internal/cardart"
	"hanpan/tui/internal/paint"
)

func drawPreview(c paint.Canvas, game string) {
	big := cardart.Large
	if c.H > cardart.Huge.H && c.Pictures() {
		big = cardart.Huge
	}
	switch game {
	case games.TwoCard:
		versus(c, []cardart.Card{cardart.Number(4), cardart.Number(4)}, []cardart.Card{cardart.Number(10), cardart.Number(7)}, big)
	case games.Blackjack:
		versus(c,
			[]cardart.Card{cardart.Playing{Rank: "A", Suit: '♠'}, cardart.Playing{Rank: "K", Suit: '♥'}},
			[]cardart.Card{cardart.Playing{Rank: "Q", Suit: '♣'}, cardart.Playing{}}, big)
	case games.Seotda:
		versus(c, flowers("3G 8G"), flowers("10Y 10T"), cardart.Large)
	case games.Omok:
		drawStones(c)
	case games.Matgo:
		rows := []string{"1G 3G 8G 11G 12G"}
		if c.H > 2*cardart.Large.H {
			rows = []string{"1G 3G 8G 11G 12G 9Y 7Y", "2Y 4Y 8Y 1T 6T 6Y 10Y"}
		}
		step := cardart.Large.H + 1
		top := (c.H - len(rows)*step + 2) / 2
		for i, names := range rows {
			cardart.CenteredFan(c.Sub(0, top+i*step, c.W, cardart.Large.H), flowers(names), cardart.Large)
		}
	}
}

func flowers(names string) []cardart.Card {
	var cards []cardart.Card
	for name := range strings.FieldsSeq(names) {
		cards = append(cards, cardart.Flower{Name: name})
	}
	return cards
}

func versus(c paint.Canvas, left, right []cardart.Card, size cardart.Size) {
	row := c.Sub(0, (c.H-size.H+1)/2, c.W, size.H).Middle(min(4*size.W+10, c.W-4), size.H)
	half := 2*size.W + 1
	cardart.Fan(row.Sub(0, 0, half, size.H), left, size)
	cardart.Fan(row.Sub(row.W-half, 0, half, size.H), right, size)
	row.Center(size.H/2, "vs", c.Theme.Dim)
}

func drawStones(c paint.Canvas) {
	position := []string{
		"...X..O....",
		"....XOO....",
		"...OOXX....",
		"....XOXO...",
		".....O.X...",
	}
	wood := paint.Style{Fg: paint.RGB(0x8a6630), Bg: paint.RGB(0xd09a4e)}
	// A point takes w by h cells, with the crossing in its middle.
	w, h := 2, 1
	if c.H > 3*len(position) && c.Pictures() {
		w, h = 6, 3
	}
	board := c.Sub(0, 1, c.W, c.H-1).Middle(w*len(position[0])+1, h*len(position)+2)
	board.Fill(wood)
	for y := range board.H {
		for x := range board.W {
			switch onRow, onColumn := (y+h-1)%h == h/2, x%w == w/2; {
			case onRow && onColumn:
				board.Set(x, y, '┼', wood)
			case onRow:
				board.Set(x, y, '─', wood)
			case onColumn:
				board.Set(x, y, '│', wood)
			}
		}
	}
	for row, line := range position {
		for column, stone := range line {
			if stone != '.' {
				drawStone(board.Sub(column*w+1, row*h+1, w-1, h), stone == 'X')
			}
		}
	}
}

func drawStone(c paint.Canvas, black bool) {
	r, color := '●', paint.RGB(0x101010)
	if !black {
		if color = paint.RGB(0xffffff); !c.Pictures() {
			r = '○'
		}
	}
	if c.H == 1 {
		c.Set(0, 0, r, paint.Style{Fg: color})
		return
	}
	for y := range c.W {
		for x := range c.W {
			if corner := (x == 0 || x == c.W-1) && (y == 0 || y == c.W-1); !corner {
				c.Pixel(x, y, color)
			}
		}
	}
}
