package pictures

import (
	"math"

	"hanpan/internal/app/figures"
	"hanpan/tui/internal/paint"
)

// roomy reports whether a picture has the height for its large layout.
func roomy(c paint.Canvas) bool { return c.H >= 32 && c.W >= 110 }

func round(x float64) int { return int(math.Round(x)) }

// block fills w columns from x, between two heights that count half rows from the top.
func block(c paint.Canvas, x, w, from, to int, ink paint.Style) {
	from, to = min(from, to), max(from, to)
	// ASCII has no solid character, so reverse video stands in for one.
	ink.Stark = c.Theme.ASCII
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

// tint returns a pale background with dark letters, which suits both themes.
func tint(hex int32) paint.Style {
	return paint.Style{Fg: paint.RGB(0x15201b), Bg: paint.RGB(hex), Bold: true}
}

// tile fills a canvas and writes in its middle.
func tile(c paint.Canvas, text string, style paint.Style) {
	c.Fill(style)
	c.Center((c.H-1)/2, text, style)
}

// outcomeStyle tells wins from losses by lightness too, and without colour by reverse video.
func outcomeStyle(o figures.Outcome) paint.Style {
	switch o {
	case figures.Win:
		style := tint(0x6fdc8c)
		style.Stark = true
		return style
	case figures.Even:
		return tint(0xd9d4c0)
	}
	return paint.Style{Fg: paint.RGB(0xffffff), Bg: paint.RGB(0x8e2a22)}
}
