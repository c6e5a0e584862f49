// Task 2: the first letter is read as the row. It is the column.
package records

import grid "hanpan/solutions/26-grid"

func ParsePoint(text string, size int) (grid.Point, bool) {
	if len(text) != 2 {
		return grid.Point{}, false
	}
	p := grid.Point{Row: int(text[0]) - 'a', Col: int(text[1]) - 'a'}
	return p, p.Row >= 0 && p.Row < size && p.Col >= 0 && p.Col < size
}
