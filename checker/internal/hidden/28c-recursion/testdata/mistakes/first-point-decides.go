// Task 3: only the first free point is tried. After a false answer, the loop must go on.
package recursion

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func CanWin(b grid.Board, s grid.Stone, stones int) bool {
	if five.Winner(b) == s {
		return true
	}
	if stones == 0 {
		return false
	}
	for p := range b.Points() {
		if b.Free(p) {
			b.Set(p, s)
			wins := CanWin(b, s, stones-1)
			b.Set(p, grid.Empty)
			return wins
		}
	}
	return false
}
