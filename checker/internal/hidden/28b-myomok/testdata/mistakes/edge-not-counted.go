// Task 5: a five wins in the middle of the board but not everywhere, as when a loop stops one short of an edge.
package main

func (b *board) beyond(p point, d direction) int {
	count := 0
	for next := p.step(d); next.inside() && next.row > 0 && next.col > 0 && b[next.row][next.col] == b[p.row][p.col]; next = next.step(d) {
		count++
	}
	return count
}
