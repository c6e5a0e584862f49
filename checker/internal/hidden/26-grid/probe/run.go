package probe

import (
	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
)

var sideNames = map[grid.Stone]lang.Message{grid.Black: "Black", grid.White: "White"}

// Run lets the player put stones on a board, for Black and White in turn.
func Run(env probekit.Env) error {
	const size = 10
	trial, corner := grid.New(2), grid.Point{Row: 1, Col: 1}
	if !probekit.Ready(env, 1, "the diagram of New(2)", trial.String(), "..\n..\n") ||
		!probekit.Ready(env, 2, "New(2).Inside(Point{1, 1})", trial.Inside(corner), true) {
		return nil
	}
	_ = trial.Place(corner, grid.Black) // a refusal shows in the diagram
	if !probekit.Ready(env, 3, "the diagram of New(2) after Place(Point{1, 1}, Black)", trial.String(), "..\n.B\n") ||
		!probekit.Ready(env, 4, "whether Draw returns any text", trial.Draw() != "", true) {
		return nil
	}
	env.Say("Put stones on your board. Nobody can win yet: that is lesson 27.\nTry a point that is taken, and one that is off the board, too.")
	b, turn := grid.New(size), grid.Black
	env.Say("\n{board}", b.Draw())
	for {
		row, col, ok := env.AskRowCol(lang.With("{turn}, type a row and a column, or q: ", sideNames[turn]))
		if !ok {
			return nil
		}
		if err := b.Place(grid.Point{Row: row, Col: col}, turn); err != nil {
			env.Say("Your Place refuses: {err}", err)
			continue
		}
		turn = turn.Other()
		env.Say("\n{board}", b.Draw())
	}
}
