package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	recursion "hanpan/solutions/28c-recursion"
)

var sideNames = map[grid.Stone]lang.Message{grid.Black: "Black", grid.White: "White"}

// Run scatters a triangle's worth of stones, and asks the lesson's questions about them.
func Run(env probekit.Env) error {
	const size, rows = 6, 4
	stones := recursion.Triangle(rows)
	env.Say("A triangle of {rows} rows has {stones} stones. Here they are, scattered:\n", rows, stones)
	b, sides := grid.New(size), [2]grid.Stone{grid.Black, grid.White}
	for i, place := range env.Rand.Perm(size * size) {
		if i < stones {
			b.Set(grid.Point{Row: place / size, Col: place % size}, sides[i%2])
		}
	}
	fmt.Fprintln(env.Out, b.Draw())
	fmt.Fprint(env.Out, lang.Text("Room from the left edge, row by row:"))
	for i := range size {
		fmt.Fprint(env.Out, " ", recursion.Room(b, grid.Point{Row: i}, five.Direction{Right: 1}))
	}
	fmt.Fprintln(env.Out)
	for _, stone := range sides {
		for _, more := range []int{2, 3} {
			env.Say("Can {side} make five with {more} more stones? {answer}", sideNames[stone], more, recursion.CanWin(b, stone, more))
		}
	}
	return nil
}
