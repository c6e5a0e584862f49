// The directions point the other way, counting is recursive, and Winner looks
// at five points at a time.
package five

import grid "hanpan/solutions/26-grid"

func Directions() [4]Direction {
	return [4]Direction{{-1, 1}, {-1, -1}, {-1, 0}, {0, -1}}
}

func Beyond(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	if next := d.From(p, 1); b.At(next) == s {
		return 1 + Beyond(b, next, d, s)
	}
	return 0
}

func Run(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	length := 1
	for _, way := range []Direction{d, d.Back()} {
		length += Beyond(b, p, way, s)
	}
	return length
}

func Winner(b grid.Board) grid.Stone {
	for p := range b.Points() {
		for _, d := range Directions() {
			if s := b.At(p); s != grid.Empty && Beyond(b, p, d, s) > 3 {
				return s
			}
		}
	}
	return grid.Empty
}
