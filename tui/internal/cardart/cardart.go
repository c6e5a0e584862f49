// Package cardart draws playing cards and hwatu. Without colour or block
// characters, it draws each as a frame with words in it, at the same size.
package cardart

import (
	"strings"

	"github.com/rivo/uniseg"

	"hanpan/internal/games"
	hwatu "hanpan/solutions/20-hwatu"
	"hanpan/tui/internal/paint"
)

// Size is a card's size in cells.
type Size struct{ W, H int }

// The sizes. Hwatu do not come Huge, and only they come as a Chip, which is
// the foot alone. Any size between a Chip and Small shows the picture's middle.
var (
	Huge  = Size{18, 13}
	Large = Size{11, 8}
	Small = Size{7, 5}
	Chip  = Size{3, 1}
)

// NamedChip is a Chip with room for a card's name in the reader's language.
func NamedChip() Size {
	return Size{uniseg.StringWidth(games.Hwatu(hwatu.Card{Month: 10, Kind: hwatu.Yeol}).String()), Chip.H}
}

// Card is a face or a back.
type Card interface {
	// draw paints a whole card, of which the left shown columns will stay uncovered.
	draw(c paint.Canvas, shown int)
}

// Draw draws a card with its top left corner at x, y, and returns its canvas.
func Draw(c paint.Canvas, x, y int, card Card, size Size) paint.Canvas {
	c = c.Sub(x, y, size.W, size.H)
	card.draw(c, size.W)
	return c
}

// FanWidth returns how wide Fan draws n cards when it has room columns.
func FanWidth(n int, size Size, room int) int {
	if n == 0 {
		return 0
	}
	return size.W + (n-1)*stride(n, size, room)
}

func stride(n int, size Size, room int) int {
	return max(1, min(size.W+1, (room-size.W)/max(1, n-1)))
}

// Fan draws cards in a row from the canvas's top left corner, overlapping if
// they would not fit. It returns the part of each that is in view.
func Fan[C Card](c paint.Canvas, cards []C, size Size) []paint.Canvas {
	step := stride(len(cards), size, c.W)
	parts := make([]paint.Canvas, len(cards))
	for i, card := range cards {
		shown := size.W
		covered := i < len(cards)-1 && step <= size.W
		if covered {
			shown = step
		}
		card.draw(c.Sub(i*step, 0, size.W, size.H), shown)
		parts[i] = c.Sub(i*step, 0, shown, size.H)
		// A shadow shows where one card ends and the next begins.
		switch {
		case !covered:
		case shown > Chip.W:
			parts[i].Sub(shown-1, 0, 1, size.H).Darken()
		case shown > 1 && (len(cards)-i)%2 == 0:
			parts[i].Darken()
		}
	}
	return parts
}

// CenteredFan is Fan in the middle of the canvas's width.
func CenteredFan[C Card](c paint.Canvas, cards []C, size Size) []paint.Canvas {
	w := FanWidth(len(cards), size, c.W)
	return Fan(c.Sub((c.W-w)/2, 0, w, c.H), cards, size)
}

// Row draws cards side by side, a column apart, and returns their canvases.
func Row(c paint.Canvas, y int, cards []Flower, size Size) []paint.Canvas {
	parts := make([]paint.Canvas, len(cards))
	for i, card := range cards {
		parts[i] = Draw(c, i*(size.W+1), y, card, size)
	}
	return parts
}

// Stack draws rows of hwatu on each other, each a line higher than the one
// before, so that every foot stays in view. Together they are size.H high.
func Stack(c paint.Canvas, rows [][]Flower, size Size) {
	height := max(1, size.H-len(rows)+1)
	for i, row := range rows {
		for j, part := range Row(c, size.H-height-i, row, Size{size.W, height}) {
			// Every other grey foot lies in shadow, or a heap of pi would look like one.
			if (len(rows)-i)%2 == 0 && strings.HasSuffix(row[j].Name, "P") {
				part.Row(height - 1).Darken()
			}
		}
	}
}

// Slot is the outline of a place where a card could lie.
type Slot struct{}

func (Slot) draw(c paint.Canvas, _ int) {
	if c.Pictures() {
		c.Fill(c.Theme.Shade)
	} else if c.H > 1 {
		c.Frame("", c.Theme.Dim)
	}
}

// palette gives the colour of each letter in a picture.
var palette = map[byte]int32{
	'.': 0xfbf6e9, // paper
	'k': 0x1b1a1f, // black
	'd': 0x55535c, // dark grey
	'e': 0xb4b0a8, // light grey
	'w': 0xffffff, // white
	'r': 0xd8231f, // red
	'm': 0x8e1420, // maroon
	'p': 0xf59db5, // pink
	'o': 0xf2811d, // orange
	'y': 0xf9cb28, // yellow
	'n': 0x8a5526, // brown
	't': 0xe9bd8c, // tan
	'g': 0x2f9e44, // green
	'j': 0x23823a, // jade
	'f': 0x175c2e, // forest green
	'b': 0x2850c8, // blue
	's': 0x9fd0f0, // sky
	'v': 0x8446c0, // violet
}

func color(letter byte) paint.Color { return paint.RGB(palette[letter]) }

func pen(ink, paper byte) paint.Style {
	return paint.Style{Fg: color(ink), Bg: color(paper), Bold: true}
}

// drawPicture draws rows of palette letters; # is drawn as ink. y counts half rows.
func drawPicture(c paint.Canvas, x, y int, rows []string, ink byte) {
	for py, row := range rows {
		for px := range len(row) {
			letter := row[px]
			if letter == '#' {
				letter = ink
			}
			c.Pixel(x+px, y+py, color(letter))
		}
	}
}

// doubled returns a picture at twice the size.
func doubled(rows []string) []string {
	var out []string
	for _, row := range rows {
		wide := make([]byte, 0, 2*len(row))
		for _, letter := range []byte(row) {
			wide = append(wide, letter, letter)
		}
		out = append(out, string(wide), string(wide))
	}
	return out
}

// drawBack draws a lattice inside a border.
func drawBack(c paint.Canvas, border, ground, lattice byte) {
	if !c.Pictures() {
		c.Fill(pen('w', ground))
		for y := range c.H {
			c.Text(0, y, strings.Repeat("░", c.W), pen('w', ground))
		}
		if c.H > 1 {
			c.Frame("", pen('w', ground))
		}
		return
	}
	for y := range 2 * c.H {
		for x := range c.W {
			letter := ground
			switch {
			case c.H > 1 && (x == 0 || y == 0 || x == c.W-1 || y == 2*c.H-1):
				letter = border
			case (x+y)%2 == 0:
				letter = lattice
			}
			c.Pixel(x, y, color(letter))
		}
	}
}
