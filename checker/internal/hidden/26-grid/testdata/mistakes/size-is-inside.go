// Task 2: row or column len(b) counts as inside. The last one is len(b)-1.
package grid

func (b Board) Inside(p Point) bool {
	return p.Row >= 0 && p.Row <= len(b) && p.Col >= 0 && p.Col <= len(b)
}
