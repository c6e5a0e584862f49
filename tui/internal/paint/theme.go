package paint

import "github.com/gdamore/tcell/v2"

// Color is a colour. The zero Color keeps whatever is underneath.
type Color = tcell.Color

// RGB returns the colour 0xRRGGBB.
func RGB(hex int32) Color { return tcell.NewHexColor(hex) }

// Style is how a cell looks.
type Style struct {
	Fg, Bg          Color
	Bold, Underline bool
	// Strike draws a line through the middle of the cell.
	Strike bool
	// Stark cells are drawn in reverse video when there is no colour.
	Stark bool
}

// Strong returns the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}

// Theme is a palette. A colour theme paints every cell's background, so the
// terminal's own background does not matter.
type Theme struct {
	// Mono drops all colour, and ASCII every character outside ASCII.
	// The canvas sees to both; ask only to choose a clearer drawing.
	Mono, ASCII bool
	// Letters keeps the letters of every script in spite of ASCII, for a reader of another language.
	Letters bool
	Light   bool

	// Backgrounds. Shade is a darker patch of felt.
	Felt, Shade, Panel, Bar Style
	// Inks, readable on every background above.
	Text, Dim, Accent, Good, Bad, Info Style
	// Ink and background together.
	Button, Selected, Win, Loss Style
}

// NewTheme returns the dark or the light theme.
func NewTheme(light, mono, ascii bool) Theme {
	ink := func(hex int32) Style { return Style{Fg: RGB(hex)} }
	pair := func(fg, bg int32) Style { return Style{Fg: RGB(fg), Bg: RGB(bg)} }
	t := Theme{
		Mono: mono, ASCII: ascii, Light: light,
		Felt: pair(0xf4f1e6, 0x0b5236), Shade: pair(0xf4f1e6, 0x073d28),
		Panel: pair(0xf4f1e6, 0x16201d), Bar: pair(0xf4f1e6, 0x0b1210),
		Text: ink(0xf4f1e6), Dim: ink(0xa9c6b6), Accent: ink(0xffd75f),
		Good: ink(0x8ff0a4), Bad: ink(0xffa898), Info: ink(0x9fd4ff),
		Button: pair(0xf4f1e6, 0x33473f), Selected: pair(0x1a1a1a, 0xffd75f),
		Win: pair(0x1a1a1a, 0xffd75f), Loss: pair(0xffffff, 0xb3261e),
	}
	if light {
		t.Felt, t.Shade = pair(0x15201b, 0x9ccaa9), pair(0x15201b, 0x8cbd9b)
		t.Panel, t.Bar = pair(0x15201b, 0xf6f3e8), pair(0x15201b, 0xe2ddcb)
		t.Text, t.Dim, t.Accent = ink(0x15201b), ink(0x2c4237), ink(0x5c3000)
		t.Good, t.Bad, t.Info = ink(0x064219), ink(0x7a0e0a), ink(0x08356c)
		t.Button = pair(0x15201b, 0xcfc9b2)
	}
	t.Accent.Bold = true
	for _, s := range []*Style{&t.Selected, &t.Win, &t.Loss} {
		s.Bold, s.Stark = true, true
	}
	return t
}

// indexed returns the colour to use on a terminal with 256 of them. The
// nearest will do, except that felt and its shade would be greys or the same.
func (t *Theme) indexed(c Color) Color {
	felt, shade := 22, 235
	if t.Light {
		felt, shade = 151, 115
	}
	switch c {
	case t.Felt.Bg:
		return tcell.PaletteColor(felt)
	case t.Shade.Bg:
		return tcell.PaletteColor(shade)
	}
	return c
}
