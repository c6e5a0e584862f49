// Package screen holds the hidden tests of lesson 42b.
package screen

import (
	"math/rand/v2"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/42b-screen/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	screen "hanpan/solutions/42b-screen"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	picture := judge.Call(probe.Picture, func(in probe.Look) string {
		return boards.On(in.Board, "Picture(b, %v)", in.Cursor)
	})
	showStatus := func(in probe.Scene) string {
		return lang.Text("s.Status(), on a board of {size} where White began, with\n{scene}", in.Size, showScene(in))
	}
	status := judge.Call(probe.Status, showStatus)
	afterStatus := judge.Call(probe.AfterStatus, showStatus).Shown(showScene)
	step := judge.Call(probe.Step, func(in probe.Stepping) string {
		return lang.Text("s.Step({direction:+v}), from {cursor} on a board of {size}", in.Direction, in.Cursor, in.Size)
	}).Shown(func(p grid.Point) string { return lang.Text("the cursor on {cursor}", p) })
	press := judge.Call(probe.Press, func(keys []screen.Key) string {
		return lang.Text("s := New(), then s.Press with each of {keys}", keys)
	}).Shown(showScene)

	whiteWins := []grid.Point{at(0, 0), at(1, 0), at(0, 1), at(1, 1), at(0, 2), at(1, 2), at(0, 3), at(1, 3), at(0, 4)}
	blackWins := append([]grid.Point{at(4, 4)}, whiteWins...)
	full := []grid.Point{at(0, 0), at(0, 1), at(1, 0), at(1, 1)}
	refused := probe.Scene{Size: 5, Refusal: "not there"}
	start := at(4, 4)
	after := func(cursor grid.Point, refusal string, moves ...grid.Point) probe.Scene {
		return probe.Scene{Size: 10, Moves: moves, Cursor: cursor, Refusal: refusal}
	}

	return []judge.Check{
		picture.Table(1, "picture-table", "Each point is three characters wide", []judge.Case[probe.Look, string]{
			{In: probe.Look{Board: "."}, Want: "[.]\n", Why: "The cursor shows on an empty point too."},
			{In: probe.Look{Board: ".B\nW.", Cursor: at(0, 1)}, Want: " . [B]\n W  . \n", Why: "The cursor is on row 0, column 1. Every other point has a space on each side."},
		}),
		picture.Compare(1, "picture-compare", "Any board is drawn, with the cursor anywhere", looks),

		status.Table(2, "status-table", "The first line that applies is the status", []judge.Case[probe.Scene, string]{
			{In: probe.Scene{Size: 5}, Want: "White to move", Why: "White begins."},
			{In: probe.Scene{Size: 5, Moves: full[:1]}, Want: "Black to move", Why: "White has moved."},
			{In: refused, Want: "Refused: not there", Why: "A refusal comes before the side to move."},
			{In: probe.Scene{Size: 5, Moves: whiteWins}, Want: "White wins", Why: "White has five in the top row."},
			{In: probe.Scene{Size: 5, Moves: blackWins, Refusal: "too late"}, Want: "Black wins", Why: "Black has five in the top row, and a win comes before a refusal."},
			{In: probe.Scene{Size: 2, Moves: full}, Want: "A draw", Why: "The board is full, and nobody has won."},
			{In: probe.Scene{Size: 2, Moves: full, Refusal: "too late"}, Want: "A draw", Why: "A draw comes before a refusal."},
		}),
		afterStatus.Table(2, "status-state", "Drawing changes nothing", []judge.Case[probe.Scene, probe.Scene]{
			{In: refused, Want: refused, Why: "A screen may ask for the status many times, so the state stays as it was."},
		}),

		step.Table(3, "step-table", "A step stays on the board", []judge.Case[probe.Stepping, grid.Point]{
			{In: probe.Stepping{Size: 10, Cursor: start, Direction: five.Direction{Right: 1}}, Want: at(4, 5), Why: "The next point is on the board."},
			{In: probe.Stepping{Size: 10, Cursor: at(0, 4), Direction: five.Direction{Down: -1}}, Want: at(0, 4), Why: "There is no row above row 0."},
			{In: probe.Stepping{Size: 10, Cursor: at(4, 9), Direction: five.Direction{Right: 1}}, Want: at(4, 9), Why: "Column 9 is the last."},
		}),
		step.Compare(3, "step-compare", "Every edge stops the cursor", steps),

		press.Table(4, "press-table", "Keys move the cursor, place and take back", []judge.Case[[]screen.Key, probe.Scene]{
			{In: []screen.Key{screen.Up}, Want: after(at(3, 4), ""), Why: "Row 0 is the top, so Up lowers the row."},
			{In: []screen.Key{screen.Down}, Want: after(at(5, 4), ""), Why: "Down raises the row."},
			{In: []screen.Key{screen.Left}, Want: after(at(4, 3), ""), Why: "Left lowers the column."},
			{In: []screen.Key{screen.Right}, Want: after(at(4, 5), ""), Why: "Right raises the column."},
			{In: []screen.Key{screen.Place}, Want: after(start, "", start), Why: "Place plays the cursor's point."},
			{In: []screen.Key{screen.Place, screen.TakeBack}, Want: after(start, ""), Why: "TakeBack undoes the move."},
			{In: []screen.Key{screen.Place, screen.Right}, Want: after(at(4, 5), "", start), Why: "A step leaves the game as it is."},
			{In: []screen.Key{screen.Up, screen.Up, screen.Up, screen.Up, screen.Up}, Want: after(at(0, 4), ""), Why: "The edge stops the cursor, and that is no refusal."},
		}),
		press.Compare(4, "press-refusal", "A refusal is kept until the next key", keyRuns),
	}
}

func at(row, col int) grid.Point { return grid.Point{Row: row, Col: col} }

func showScene(s probe.Scene) string {
	if s.Refusal == "" {
		return lang.Text("the moves {moves}, the cursor on {cursor}, and no refusal", s.Moves, s.Cursor)
	}
	return lang.Text("the moves {moves}, the cursor on {cursor}, and the refusal {refusal:q}", s.Moves, s.Cursor, s.Refusal)
}

func looks(r *rand.Rand) (inputs []probe.Look) {
	for size := 2; size <= 10; size++ {
		b := grid.New(size)
		for p := range b.Points() {
			b.Set(p, grid.Stone(r.IntN(3)))
		}
		inputs = append(inputs, probe.Look{Board: b.String(), Cursor: at(r.IntN(size), r.IntN(size))})
	}
	return inputs
}

func steps(*rand.Rand) (inputs []probe.Stepping) {
	const size = 3
	for p := range grid.New(size).Points() {
		for _, d := range []five.Direction{{Down: -1}, {Down: 1}, {Right: -1}, {Right: 1}} {
			inputs = append(inputs, probe.Stepping{Size: size, Cursor: p, Direction: d})
		}
	}
	return inputs
}

// keyRuns has each key after each kind of refusal, and then some longer runs.
func keyRuns(r *rand.Rand) [][]screen.Key {
	keys := []screen.Key{screen.Up, screen.Down, screen.Left, screen.Right, screen.Place, screen.TakeBack}
	runs := [][]screen.Key{{screen.TakeBack}, {screen.Place, screen.Place}}
	for _, key := range keys {
		runs = append(runs, []screen.Key{screen.TakeBack, key}, []screen.Key{screen.Place, screen.Place, key})
	}
	for range 20 {
		run := make([]screen.Key, 3+r.IntN(12))
		for i := range run {
			run[i] = keys[r.IntN(len(keys))]
		}
		runs = append(runs, run)
	}
	return runs
}
