// Package recursion holds the hidden tests of lesson 28c.
package recursion

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/28c-recursion/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
)

const (
	twoShort = "BB.B.\n.....\n.....\n.....\n.....\n"
	blocked  = "BBWBB\n.....\n.....\n.....\n.....\n"
	won      = "BBBBB\n.....\n.....\n.....\n.....\n"
	oneShort = "W....\n.W...\n..W..\n...W.\n.....\n"
	crowded  = "WB.WB\nBW.BW\nW.BWB\nBW.BW\nWBBWB\n"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	triangle := judge.Call(probe.Triangle, func(rows int) string { return fmt.Sprintf("Triangle(%d)", rows) })
	room := judge.Call(probe.Room, func(in probe.Walk) string {
		return boards.On(in.Board, "Room(b, %v, %+v)", in.Point, in.Direction)
	})
	canWin := judge.Call(probe.CanWin, showQuestion)
	after := judge.Call(probe.AfterCanWin, showQuestion).
		Shown(func(diagram string) string {
			return lang.Text("the board afterwards:\n{board}", boards.Picture(diagram))
		})
	right, down := five.Direction{Right: 1}, five.Direction{Down: 1}

	return []judge.Check{
		triangle.Table(1, "triangle-table", "Every row's stones are counted", []judge.Case[int, int]{
			{In: 0, Want: 0, Why: "No rows hold no stones."},
			{In: 1, Want: 1, Why: "One row holds one stone."},
			{In: 4, Want: 10, Why: "The rows hold 1, 2, 3 and 4 stones."},
		}),
		triangle.Compare(1, "triangle-compare", "A triangle of any size is counted", func(r *rand.Rand) []int {
			return []int{2, 3, 5 + r.IntN(10), 15 + r.IntN(85)}
		}),

		room.Table(2, "room-table", "Room ends at a stone or at the edge", []judge.Case[probe.Walk, int]{
			{In: probe.Walk{Board: "..W\n...\n...", Direction: right}, Want: 2, Why: "Two points are free, counting p, and then comes a stone."},
			{In: probe.Walk{Board: "..W\n...\n...", Direction: down}, Want: 3, Why: "All three points are free, and then comes the edge."},
			{In: probe.Walk{Board: "B..\n...\n...", Direction: right}, Want: 0, Why: "p itself is not free."},
			{In: probe.Walk{Board: ".B.\n...\n...", Direction: right}, Want: 1, Why: "A free point behind a stone does not count."},
		}),
		room.Compare(2, "room-compare", "Room is counted from any point, in any direction", walks),

		canWin.Table(3, "can-win-table", "Five must be within reach of the stones", []judge.Case[probe.Question, bool]{
			{In: probe.Question{Board: won, Side: grid.Black}, Want: true, Why: "Black has five already, and needs no stone."},
			{In: probe.Question{Board: oneShort, Side: grid.White}, Want: false, Why: "White has four, and no stone left."},
			{In: probe.Question{Board: oneShort, Side: grid.White, Stones: 1}, Want: true, Why: "A stone on [4, 4] makes five."},
			{In: probe.Question{Board: twoShort, Side: grid.Black, Stones: 1}, Want: false, Why: "The top row lacks two stones."},
			{In: probe.Question{Board: twoShort, Side: grid.Black, Stones: 2}, Want: true, Why: "Two stones fill the top row."},
			{In: probe.Question{Board: blocked, Side: grid.Black, Stones: 1}, Want: false, Why: "White's stone is in the way, and only free points may be tried."},
			{In: probe.Question{Board: crowded, Side: grid.Black, Stones: 3}, Want: true, Why: "Three stones fill column 2."},
			{In: probe.Question{Board: oneShort, Side: grid.White, Stones: 2}, Want: true, Why: "One stone is enough, and the other need not be used."},
		}),
		canWin.Compare(3, "can-win-compare", "Any board is answered", questions),
		after.Table(3, "can-win-board", "Every stone that is tried is taken back", []judge.Case[probe.Question, string]{
			{In: probe.Question{Board: twoShort, Side: grid.Black, Stones: 1}, Want: twoShort, Why: "After a false answer, the board is as it was."},
			{In: probe.Question{Board: twoShort, Side: grid.Black, Stones: 2}, Want: twoShort, Why: "After a true answer too, the board is as it was."},
		}),
	}
}

func showQuestion(in probe.Question) string {
	return boards.On(in.Board, "CanWin(b, %v, %d)", in.Side, in.Stones)
}

func scattered(r *rand.Rand, size int, mix []grid.Stone) grid.Board {
	b := grid.New(size)
	for p := range b.Points() {
		b.Set(p, mix[r.IntN(len(mix))])
	}
	return b
}

func walks(r *rand.Rand) (inputs []probe.Walk) {
	for range 20 {
		b := scattered(r, 3+r.IntN(5), []grid.Stone{grid.Black, grid.White, grid.Empty, grid.Empty, grid.Empty, grid.Empty, grid.Empty})
		p := grid.Point{Row: r.IntN(len(b)), Col: r.IntN(len(b))}
		for _, d := range five.Directions() {
			inputs = append(inputs, probe.Walk{Board: b.String(), Point: p, Direction: d}, probe.Walk{Board: b.String(), Point: p, Direction: d.Back()})
		}
	}
	return inputs
}

func questions(r *rand.Rand) (inputs []probe.Question) {
	for i := range 40 {
		s := [2]grid.Stone{grid.Black, grid.White}[i%2]
		b := scattered(r, 5, []grid.Stone{s, s, s.Other(), grid.Empty, grid.Empty})
		if five.Winner(b) == grid.Empty {
			inputs = append(inputs, probe.Question{Board: b.String(), Side: s, Stones: 1 + r.IntN(2)})
		}
	}
	return inputs
}
