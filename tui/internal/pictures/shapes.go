package pictures

import (
	"math"

	"hanpan/tui/internal/paint"
)

// roomy reports whether a picture has the height for its large layout.
func roomy(c paint.Canvas) bool { return c.H >= 32 && c.W >= 110 }

func round(x float64) int { return int(math.Round(x)) }

// block fills w columns from x, between two heights that count half rows from the top.
func block(c paint.Canvas, x, w, from, to int, ink paint.Style) {
	from, to = min(from, to), max(from, to)
	for y := max(from, 0); y < min(to, 2*c.H); y++ {
		glyph := '█'
		if y == from && y%2 == 1 {
			glyph = '▄'
		} else if y == to-1 && y%2 == 0 {
			glyph = '▀'
		}
		for dx := range w {
			if c.Pictures() {
				c.Pixel(x+dx, y, ink.Fg)
			} else {
				c.Set(x+dx, y/2, glyph, ink)
			}
		}
	}
}

// rule draws a line along a row.
func rule(c paint.Canvas, y int, glyph rune, ink paint.Style) {
	for x := range c.W {
		c.Set(x, y, glyph, ink)
	}
}

// bigNumber draws digits three rows high in the middle of the canvas's width, if there is colour to draw them in.
func bigNumber(c paint.Canvas, y int, digits string, ink paint.Style) {
	if c.Pictures() {
		c.Big((c.W-paint.BigWidth(digits))/2, 2*y, digits, 1, ink.Fg)
	}
}
