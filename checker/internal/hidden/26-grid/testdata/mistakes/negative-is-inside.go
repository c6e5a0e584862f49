// Task 2: a negative row or column counts as inside. Check both ends.
package grid

func (b Board) Inside(p Point) bool {
	return p.Row < len(b) && p.Col < len(b)
}
