// Package five holds the hidden tests of lesson 27.
package five

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/27-five/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	directions := judge.Call(probe.Directions, func(struct{}) string { return "Directions()" }).
		Shown(func(all [4]five.Direction) string { return fmt.Sprintf("%+v", all) })
	beyond := judge.Call(probe.Beyond, showLook("Beyond"))
	run := judge.Call(probe.RunLength, showLook("Run"))
	afterRun := judge.Call(probe.AfterRun, showLook("Run")).
		Shown(func(diagram string) string {
			return lang.Text("the board afterwards:\n{board}", boards.Picture(diagram))
		})
	winner := judge.Call(probe.Winner, func(diagram string) string { return boards.On(diagram, "Winner(b)") }).
		Shown(grid.Stone.String)

	return []judge.Check{
		directions.Property(1, "directions-property", "Each of the four lines has one direction",
			func(*rand.Rand) []struct{} { return []struct{}{{}} }, coversEveryLine),
		beyond.Table(2, "beyond-table", "Counting stops at a gap, another stone or the edge", []judge.Case[probe.Look, int]{
			{In: look(-1, "BBx"), Want: 2, Why: "Row 0 and column 0 are on the board."},
			{In: look(1, "...", "...", "xBB"), Want: 2, Why: "The last row and the last column are on the board."},
			{In: look(1, "", "xB.B"), Want: 1, Why: "The gap ends the row."},
			{In: look(1, "", "xBWB"), Want: 1, Why: "White's stone ends the row."},
		}),
		beyond.Compare(2, "beyond-compare", "Stones are counted in all eight directions", randomLooks),
		run.Table(3, "run-table", "A run is the stones behind, the point itself and the stones ahead", []judge.Case[probe.Look, int]{
			{In: look(1, "", ".BxB."), Want: 3, Why: "One stone is behind the point, and one ahead."},
			{In: look(1, "", ".x."), Want: 1, Why: "The point itself counts once."},
		}),
		run.Compare(3, "run-compare", "Runs are measured in all eight directions", randomLooks),
		afterRun.Compare(3, "after-run-compare", "Measuring leaves the board as it was", func(r *rand.Rand) []probe.Look {
			return append(randomLooks(r)[:40], look(1, "", "BxB"))
		}),
		winner.Table(4, "winner-table", "Five or more in a row win, and nothing less", []judge.Case[string, grid.Stone]{
			{In: boards.Square("", "", "", "", "WWWWW"), Want: grid.White, Why: "The bottom row is on the board too."},
			{In: boards.Square("", "BBBBBB"), Want: grid.Black, Why: "Six in a row win too."},
			{In: boards.Square("", "WWWWWWWWW"), Want: grid.White, Why: "One stone can join two fours, and nine in a row win too."},
			{In: boards.Square("", "BBBB."), Want: grid.Empty, Why: "Four are not enough."},
			{In: boards.Square("", "BB.BB"), Want: grid.Empty, Why: "The gap has not been filled."},
			{In: boards.Square("", "BBWBBB"), Want: grid.Empty, Why: "White's stone breaks the row."},
			{In: boards.Square("..BBB", "BB"), Want: grid.Empty, Why: "A row does not wrap round the edge."},
		}),
		winner.Compare(4, "winner-compare", "Every row of five is found, in every direction and at every edge", everyRow),
	}
}

func showLook(name string) func(probe.Look) string {
	return func(in probe.Look) string {
		return boards.On(in.Board, "%s(b, %v, %+v, %v)", name, in.Point, in.Direction, in.Side)
	}
}

// look returns Black's look from x, to the right (1) or to the left (-1).
func look(right int, rows ...string) probe.Look {
	diagram, x := boards.Marked(rows...)
	return probe.Look{Board: diagram, Point: x, Direction: five.Direction{Right: right}, Side: grid.Black}
}

func coversEveryLine(_ struct{}, got [4]five.Direction) error {
	covered := map[five.Direction]bool{}
	for _, d := range got {
		covered[d], covered[d.Back()] = true, true
	}
	missing := []lang.Message{
		"none of these is a single step across",
		"none of these is a single step down",
		"none of these is a single step along the falling diagonal",
		"none of these is a single step along the rising diagonal",
	}
	for i, d := range five.Directions() {
		if !covered[d] {
			return lang.Error(missing[i])
		}
	}
	return nil
}

func randomLooks(r *rand.Rand) []probe.Look {
	var looks []probe.Look
	for i := range 60 {
		size, side := 3+i/10, boards.Side(r)
		diagram, p := boards.Random(r, size, side, 70, 15).String(), boards.Point(r, size)
		for _, d := range five.Directions() {
			looks = append(looks,
				probe.Look{Board: diagram, Point: p, Direction: d, Side: side},
				probe.Look{Board: diagram, Point: p, Direction: d.Back(), Side: side})
		}
	}
	return looks
}

// everyRow returns a board for each place where four, five or six stones fit.
func everyRow(r *rand.Rand) []string {
	var diagrams []string
	for _, c := range []struct{ size, length int }{{5, 4}, {5, 5}, {6, 6}, {10, 5}} {
		for p := range grid.New(c.size).Points() {
			for _, d := range five.Directions() {
				b, side := grid.New(c.size), boards.Side(r)
				if !b.Inside(d.From(p, c.length-1)) {
					continue
				}
				for i := range c.length {
					b.Set(d.From(p, i), side)
				}
				diagrams = append(diagrams, b.String())
			}
		}
	}
	return diagrams
}
