package omok

import "hanpan/tui/internal/paint"

func drawPreview(c paint.Canvas) {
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
				drawPreviewStone(board.Sub(column*w+1, row*h+1, w-1, h), stone == 'X')
			}
		}
	}
}

func drawPreviewStone(c paint.Canvas, black bool) {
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
