package omok

import grid "hanpan/solutions/26-grid"

// The half rows from one row of points to the next.
const (
	small  = 2
	medium = 3
	large  = 4
)

// A layout says how far apart the points are, and how much wood is around them.
type layout struct {
	size         int
	cols, halves int // from one point to the next
	left, right  int
	top, bottom  int
	// round stones are drawn with blocks. Any other is one character.
	round bool
}

// layoutFor returns the roomiest layout that fits.
func layoutFor(size, w, h int, pictures bool) layout {
	var layouts []layout
	if pictures {
		layouts = []layout{
			{size, 4, large, 6, 5, 1, 3, true},
			{size, 4, large, 4, 3, 0, 2, true},
			{size, 4, medium, 5, 4, 1, 3, true},
			{size, 4, medium, 4, 3, 0, 2, true},
		}
	} else {
		layouts = []layout{
			{size, 4, large, 6, 4, 1, 3, false},
			{size, 4, large, 5, 3, 1, 2, false},
			{size, 4, large, 5, 3, 1, 1, false},
		}
	}
	layouts = append(layouts, layout{size, 2, small, 4, 3, 1, 2, false}, layout{size, 2, small, 4, 2, 0, 1, false})
	for _, l := range layouts {
		if l.width() <= w && l.height() <= h {
			return l
		}
	}
	return layouts[len(layouts)-1]
}

func (l layout) width() int  { return l.left + (l.size-1)*l.cols + 1 + l.right }
func (l layout) height() int { return l.top + (l.size-1)*l.halves/2 + 1 + l.bottom }
func (l layout) small() bool { return l.halves == small }

// at returns the cell in which a point's lines cross.
func (l layout) at(p grid.Point) (x, y int) {
	return l.left + p.Col*l.cols, l.top + (p.Row*l.halves+1)/2
}

// startsMidCell reports whether the stones of a row begin in the lower half of
// the cell above their crossing, as every second row of a medium board does.
func (l layout) startsMidCell(row int) bool { return row*l.halves%2 == 1 }
