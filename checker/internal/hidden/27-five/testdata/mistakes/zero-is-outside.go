// Task 2: row 0 and column 0 count as off the board.
package five

import grid "hanpan/solutions/26-grid"

func Beyond(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	count := 0
	next := d.From(p, 1)
	for next.Row > 0 && next.Row < len(b) && next.Col > 0 && next.Col < len(b) {
		if b[next.Row][next.Col] != s {
			break
		}
		count++
		next = d.From(next, 1)
	}
	return count
}
