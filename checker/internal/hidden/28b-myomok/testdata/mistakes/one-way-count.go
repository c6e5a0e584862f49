// Task 5: a five is seen only when its last stone is at one end, as when the stones are counted in one direction, and not in the opposite one too.
package main

func (b *board) run(p point, d direction) int {
	back := direction{-d.down, -d.right}
	return b.beyond(p, back) + 1
}
