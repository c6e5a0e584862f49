// Package paint draws text, frames and half-block pictures. It clips all that
// it draws, has no markup to escape, and applies NO_COLOR and --ascii itself.
package paint

import "image"

// Canvas is a rectangle of a sheet, with (0, 0) at its own top left corner.
type Canvas struct {
	W, H  int
	Theme *Theme

	sheet  *Sheet
	origin image.Point
	clip   image.Rectangle
	guard  func(do func())
}

// Sub returns a part of the canvas. It may reach outside, and is clipped.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	c.W, c.H = max(w, 0), max(h, 0)
	c.origin = c.origin.Add(image.Pt(x, y))
	c.clip = c.clip.Intersect(image.Rectangle{Min: c.origin, Max: c.origin.Add(image.Pt(c.W, c.H))})
	return c
}

// Inset returns the canvas less a margin of x columns and y rows on each side.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.W-2*x, c.H-2*y) }

// Middle returns a part of at most w by h in the middle of the canvas.
func (c Canvas) Middle(w, h int) Canvas {
	w, h = min(w, c.W), min(h, c.H)
	return c.Sub((c.W-w)/2, (c.H-h)/2, w, h)
}

// Row returns one row of the canvas.
func (c Canvas) Row(y int) Canvas { return c.Sub(0, y, c.W, 1) }

// OnClick makes a click on the canvas call do, until the next frame.
func (c Canvas) OnClick(do func()) {
	action := do
	if c.guard != nil {
		action = func() { c.guard(do) }
	}
	c.sheet.targets = append(c.sheet.targets, target{c.clip, action})
}

// Fill blanks the canvas in a style.
func (c Canvas) Fill(s Style) {
	for y := range c.H {
		for x := range c.W {
			c.put(x, y, ' ', s)
		}
	}
}

// Set draws one narrow character.
func (c Canvas) Set(x, y int, r rune, s Style) {
	if c.Theme.ASCII {
		r = asciiRune(r)
	}
	c.put(x, y, r, s)
}

// Pixel colours half a cell: y counts half rows. Pictures mean nothing
// without colour or block characters, so ask Pictures first.
func (c Canvas) Pixel(x, y int, color Color) {
	under := c.at(x, y>>1)
	if under == nil {
		return
	}
	top, bottom := under.style.Bg, under.style.Bg
	if under.r == '▀' {
		top = under.style.Fg
	}
	if y&1 == 0 {
		top = color
	} else {
		bottom = color
	}
	r := '▀'
	if top == bottom {
		// Many fonts leave a seam around a block; a background has none.
		r = ' '
	}
	c.put(x, y>>1, r, Style{Fg: top, Bg: bottom})
}

// Pictures reports whether Pixel can be used.
func (c Canvas) Pictures() bool { return !c.Theme.Mono && !c.Theme.ASCII }

// Frame draws a rounded line around the edge, with a title in it.
func (c Canvas) Frame(title string, s Style) {
	for x := 1; x < c.W-1; x++ {
		c.Set(x, 0, '─', s)
		c.Set(x, c.H-1, '─', s)
	}
	for y := 1; y < c.H-1; y++ {
		c.Set(0, y, '│', s)
		c.Set(c.W-1, y, '│', s)
	}
	c.Set(0, 0, '╭', s)
	c.Set(c.W-1, 0, '╮', s)
	c.Set(0, c.H-1, '╰', s)
	c.Set(c.W-1, c.H-1, '╯', s)
	if title != "" {
		c.Sub(2, 0, c.W-4, 1).Text(0, 0, " "+title+" ", c.Theme.Accent)
	}
}

// Panel covers the canvas with a framed box and returns its padded inside.
func (c Canvas) Panel(title string) Canvas {
	c.Fill(c.Theme.Panel)
	c.Frame(title, c.Theme.Dim)
	return c.Inset(2, 1)
}

func (c Canvas) at(x, y int) *cell {
	p := c.origin.Add(image.Pt(x, y))
	if !p.In(c.clip) {
		return nil
	}
	return &c.sheet.cells[p.Y*c.sheet.w+p.X]
}

func (c Canvas) put(x, y int, r rune, s Style) {
	under := c.at(x, y)
	if under == nil {
		return
	}
	if s.Fg == 0 {
		s.Fg = c.Theme.Text.Fg
	}
	if s.Bg == 0 {
		s.Bg = under.style.Bg
		s.Stark = s.Stark || under.style.Stark
	}
	// Covering either half of a wide character blanks its other half.
	column := c.origin.X + x
	row := c.sheet.cells[(c.origin.Y+y)*c.sheet.w:][:c.sheet.w]
	if under.r == 0 && r != 0 && column > 0 {
		row[column-1].r = ' '
	}
	if column+1 < len(row) && row[column+1].r == 0 {
		row[column+1].r = ' '
	}
	*under = cell{r, s}
}

// Guard returns the canvas with every click on it going through guard, which
// may run the action, add to it or drop it.
func (c Canvas) Guard(guard func(do func())) Canvas {
	c.guard = guard
	return c
}

// Darken shades what is drawn, as for a shadow or a card that cannot be
// chosen. Without colour it does nothing, so never let it be the only sign.
func (c Canvas) Darken() {
	darker := func(color Color) Color {
		r, g, b := color.RGB()
		return RGB(r*3/4<<16 | g*3/4<<8 | b*3/4)
	}
	for y := range c.H {
		for x := range c.W {
			if cell := c.at(x, y); cell != nil {
				cell.style.Fg, cell.style.Bg = darker(cell.style.Fg), darker(cell.style.Bg)
			}
		}
	}
}

// Over returns part, but free to draw anywhere on c, as for a mark beside it.
func (c Canvas) Over(part Canvas) Canvas {
	part.clip = c.clip
	return part
}
