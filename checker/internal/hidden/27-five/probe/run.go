package probe

import (
	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

var sideNames = map[grid.Stone]lang.Message{grid.Black: "Black", grid.White: "White"}

// Run lets the player lay out black stones, and shows what the student's code counts.
func Run(env probekit.Env) error {
	b := grid.New(7)
	env.Say("Put down black stones, or name one again to take it away. The counts\ncome from your code: any that does not fit the board is a bug in it.\nTry both diagonals, every edge, a stone in a gap, and six in a row.")
	env.Say("\n{board}", b.Draw())
	for {
		row, col, ok := env.AskRowCol("Type a row and a column, or q: ")
		if !ok {
			return nil
		}
		p := grid.Point{Row: row, Col: col}
		switch {
		case !b.Inside(p):
			env.Say("Rows and columns go from 0 to {last}.", len(b)-1)
			continue
		case b.Free(p):
			b.Set(p, grid.Black)
			env.Say("\n{board}", b.Draw())
			showRuns(env, b, p)
		default:
			b.Set(p, grid.Empty)
			env.Say("\n{board}", b.Draw())
		}
		if winner := five.Winner(b); winner == grid.Empty {
			env.Say("Your Winner finds no winner.\n")
		} else {
			env.Say("Your Winner says that {winner} has won.\n", sideNames[winner])
		}
	}
}

func showRuns(env probekit.Env, b grid.Board, p grid.Point) {
	env.Say("From {point}, along your Directions:\n  Down  Right  Beyond  Run", p)
	for _, d := range five.Directions() {
		env.Say("  {down:4d}  {right:5d}  {beyond:6d}  {run:3d}", d.Down, d.Right, five.Beyond(b, p, d, grid.Black), five.Run(b, p, d, grid.Black))
	}
}
