package cardart

import (
	"strings"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

// Versus draws two hands of two cards, side by side.
func Versus(c paint.Canvas, left, right []Card, size Size) {
	row := c.Sub(0, (c.H-size.H+1)/2, c.W, size.H).Middle(min(4*size.W+10, c.W-4), size.H)
	half := 2*size.W + 1
	Fan(row.Sub(0, 0, half, size.H), left, size)
	Fan(row.Sub(row.W-half, 0, half, size.H), right, size)
	row.Center(size.H/2, lang.Text("vs"), c.Theme.Dim)
}

// Named returns the flower cards of a list such as "3G 8G".
func Named(names string) []Card {
	var cards []Card
	for name := range strings.FieldsSeq(names) {
		cards = append(cards, Flower{Name: name})
	}
	return cards
}

// Largest returns the largest size that a canvas has room for, from Large up.
func Largest(c paint.Canvas) Size {
	if c.H > Huge.H && c.Pictures() {
		return Huge
	}
	return Large
}
