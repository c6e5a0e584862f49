// Task 3: a five that takes the last stone is missed, as when the stones are tested before the winner.
package recursion

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func CanWin(b grid.Board, s grid.Stone, stones int) bool {
	if stones == 0 {
		return false
	}
	if five.Winner(b) == s {
		return true
	}
	for p := range b.Points() {
		if b.Free(p) {
			b.Set(p, s)
			wins := CanWin(b, s, stones-1)
			b.Set(p, grid.Empty)
			if wins {
				return true
			}
		}
	}
	return false
}
