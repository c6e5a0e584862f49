package recursion

import (
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

func Triangle(rows int) int { return addRows(rows, 0) }

func addRows(rows, sum int) int {
	if rows < 1 {
		return sum
	}
	return addRows(rows-1, sum+rows)
}

func Room(b grid.Board, p grid.Point, d five.Direction) int {
	if b.Inside(p) && b.At(p) == grid.Empty {
		return Room(b, grid.Point{Row: p.Row + d.Down, Col: p.Col + d.Right}, d) + 1
	}
	return 0
}

func CanWin(b grid.Board, s grid.Stone, stones int) bool {
	wins := five.Winner(b) == s
	for p := range b.Points() {
		if !wins && stones > 0 && b.Free(p) {
			next := b.Clone()
			next.Set(p, s)
			wins = CanWin(next, s, stones-1)
		}
	}
	return wins
}
