package paint

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// Sheet is one frame: its cells, and the places that can be clicked.
type Sheet struct {
	w, h    int
	theme   Theme
	cells   []cell
	targets []target
	cut     []string
}

type cell struct {
	r     rune // 0 is the right half of a wide character
	style Style
}

type target struct {
	area image.Rectangle
	do   func()
}

// Start clears the sheet for a new frame and returns a canvas on all of it.
func (s *Sheet) Start(w, h int, theme Theme) Canvas {
	s.w, s.h, s.theme = w, h, theme
	s.cells = append(s.cells[:0], make([]cell, w*h)...)
	s.cut = s.cut[:0]
	s.ForgetClicks()
	c := Canvas{W: w, H: h, Theme: &s.theme, sheet: s, clip: image.Rect(0, 0, w, h)}
	c.Fill(theme.Panel)
	return c
}

// Cut returns the texts of this frame that were drawn only in part.
func (s *Sheet) Cut() []string { return slices.Clone(s.cut) }

// ForgetClicks makes all that is drawn so far deaf to the mouse.
func (s *Sheet) ForgetClicks() { s.targets = s.targets[:0] }

// Click runs the topmost action at a cell, if there is one.
func (s *Sheet) Click(x, y int) {
	for i := len(s.targets) - 1; i >= 0; i-- {
		if t := s.targets[i]; image.Pt(x, y).In(t.area) {
			t.do()
			return
		}
	}
}

// Show copies the sheet to a screen.
func (s *Sheet) Show(screen tcell.Screen) {
	colors := screen.Colors()
	for i, c := range s.cells {
		if c.r == 0 {
			continue
		}
		style := tcell.StyleDefault.Bold(c.style.Bold).Underline(c.style.Underline).StrikeThrough(c.style.Strike)
		switch {
		case s.theme.Mono:
			style = style.Reverse(c.style.Stark)
		case colors < 256:
			fg, bg := s.theme.basicColors(c)
			style = style.Foreground(fg).Background(bg)
		case colors == 256:
			style = style.Foreground(s.theme.indexed(c.style.Fg)).Background(s.theme.indexed(c.style.Bg))
		default:
			style = style.Foreground(c.style.Fg).Background(c.style.Bg)
		}
		screen.Put(i%s.w, i/s.w, string(c.r), style)
	}
}

// basicColors maps a cell to the eight colours that every terminal has.
// Left to the nearest colour, ink often comes out the same as its paper.
func (t *Theme) basicColors(c cell) (fg, bg Color) {
	fg, bg = t.basic(c.style.Fg), t.basic(c.style.Bg)
	if isBlock(c.r) || fg != bg {
		return fg, bg
	}
	if bg == tcell.ColorBlack {
		return tcell.ColorSilver, bg
	}
	return tcell.ColorBlack, bg
}

func (t *Theme) basic(c Color) Color {
	r, g, b := c.RGB()
	top, bottom := max(r, g, b), min(r, g, b)
	switch {
	case c == t.Felt.Bg && !t.Light:
		// Text is hard to read on the basic green, and black would swallow the pictures.
		return tcell.ColorNavy
	case top < 0x60:
		return tcell.ColorBlack
	case top-bottom < 0x40:
		return tcell.ColorSilver
	}
	index := 0
	for bit, channel := range []int32{r, g, b} {
		if channel > (top+bottom)/2 {
			index |= 1 << bit
		}
	}
	return tcell.PaletteColor(index)
}

func isBlock(r rune) bool { return r >= '▀' && r <= '▟' }
