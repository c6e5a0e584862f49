// Task 3: the stones stay on the board when the answer is true. Take the stone back before you return.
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
			if CanWin(b, s, stones-1) {
				return true
			}
			b.Set(p, grid.Empty)
		}
	}
	return false
}
