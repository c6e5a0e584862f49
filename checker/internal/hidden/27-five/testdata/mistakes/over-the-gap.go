// Task 2: counting goes on past a gap or the other side's stone. The loop must end there.
// A continue does not end it, and neither does a break inside a switch.
package five

import grid "hanpan/solutions/26-grid"

func Beyond(b grid.Board, p grid.Point, d Direction, s grid.Stone) int {
	count := 0
	for next := d.From(p, 1); b.Inside(next); next = d.From(next, 1) {
		if b[next.Row][next.Col] != s {
			continue
		}
		count++
	}
	return count
}
