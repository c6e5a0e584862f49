package blackjack

import "hanpan/tui/internal/paint"

// drawChips stands an amount on the canvas's bottom edge: a stack for each of
// 25, 5 and 1, seen from the side. A stack too tall for the canvas is cut short.
func drawChips(c paint.Canvas, amount int) {
	if !c.Pictures() {
		return
	}
	const width = 4
	type stack struct {
		value, count int
		face, edge   int32
	}
	var stacks []stack
	for _, s := range []stack{{25, 0, 0x3c64dc, 0x1f3a94}, {5, 0, 0xe5342c, 0x9a1a18}, {1, 0, 0xffffff, 0xb4b0a8}} {
		if s.count, amount = amount/s.value, amount%s.value; s.count > 0 {
			stacks = append(stacks, s)
		}
	}
	left := (c.W - len(stacks)*(width+1) + 1) / 2
	for i, s := range stacks {
		for chip := range min(s.count, c.H) {
			for x := range width {
				y := 2 * (c.H - 1 - chip)
				c.Pixel(left+i*(width+1)+x, y, paint.RGB(s.face))
				c.Pixel(left+i*(width+1)+x, y+1, paint.RGB(s.edge))
			}
		}
	}
}
