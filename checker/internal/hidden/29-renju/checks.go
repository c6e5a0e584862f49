// Package renju holds the hidden tests of lesson 29.
package renju

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/29-renju/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	wins := judge.Call(probe.Wins, func(in probe.Row) string {
		return fmt.Sprintf("%s.Wins(%v, %d)", boards.Rules(in.Rules), in.Side, in.Length)
	})
	fours := judge.Call(probe.Fours, showLook("Fours"))
	points := judge.Call(probe.OpenFourPoints, showLook("OpenFourPoints")).Shown(lang.Message.String)
	forbid := judge.Call(probe.Forbid, func(in probe.Move) string {
		return boards.On(in.Board, "%s.Forbid(b, %v, %v)", boards.Rules(in.Rules), in.Point, in.Side)
	}).Shown(lang.Message.String)

	return []judge.Check{
		wins.Table(1, "wins-table", "Five always win, and six only sometimes", []judge.Case[probe.Row, bool]{
			{In: probe.Row{Rules: renju.Standard, Side: grid.Black, Length: 5}, Want: true, Why: "Five win under every rule set."},
			{In: probe.Row{Rules: renju.Freestyle, Side: grid.Black, Length: 6}, Want: true, Why: "In freestyle, five or more win."},
			{In: probe.Row{Rules: renju.Renju, Side: grid.Black, Length: 6}, Want: false, Why: "Black needs exactly five."},
			{In: probe.Row{Rules: renju.Renju, Side: grid.White, Length: 6}, Want: true, Why: "White wins with five or more."},
		}),
		wins.Compare(1, "wins-compare", "Every rule set, side and length is told right", everyRow),
		fours.Table(2, "fours-table", "A four is one stone short of exactly five", []judge.Case[probe.Look, int]{
			{In: across("WBBxB."), Want: 1, Why: "One more stone on the right makes five."},
			{In: across(".BBxB."), Want: 1, Why: "An open four counts once."},
			{In: across("B.BxB.B"), Want: 2, Why: "Each gap makes a five of its own."},
			{In: across("BB.xB.BB"), Want: 2, Why: "Each gap makes a five of its own."},
			{In: across("WBBxB.B"), Want: 0, Why: "Filling the gap would make six."},
			{In: across("..BxB.."), Want: 0, Why: "Three stones are two short of five."},
		}),
		fours.Compare(2, "fours-compare", "Fours are counted for both sides, in every direction", randomLooks),
		points.Table(3, "points-table", "An open four needs room for exactly five at both ends", []judge.Case[probe.Look, lang.Message]{
			{In: across(".B.xB.."), Want: lang.Literal("[[0, 2]]"), Why: "Only the gap makes four in a row."},
			{In: across("..BxB.."), Want: lang.Literal("[[0, 1] [0, 5]]"), Why: "Either end will do."},
			{In: across("W.BxB.."), Want: lang.Literal("[[0, 5]]"), Why: "A four on the left would touch White's stone."},
			{In: across("..BxBW.."), Want: lang.Literal("[]"), Why: "White's stone closes one end."},
			{In: across("B..BxB..B"), Want: lang.Literal("[]"), Why: "Either four would have an end that makes six."},
			{In: across("xBB..."), Want: lang.Literal("[]"), Why: "The edge closes one end."},
		}),
		points.Compare(3, "points-compare", "Threes are found for both sides, in every direction", randomLooks),
		forbid.Table(4, "six-and-double-four", "Six and a double four are forbidden, unless the move wins", longRowCases()),
		forbid.Compare(4, "crowded-without-threes", "Crowded boards are judged right, threes aside", func(r *rand.Rand) []probe.Move {
			return randomMoves(r, 70, func(m probe.Move, b grid.Board) bool {
				// With no three there is no recursion, so a fault in it cannot cost this task.
				return threatens(b, m, 3) && threeCount(b, m) == 0
			})
		}),
		forbid.Table(5, "double-three", "Threes in two directions are forbidden", threeCases()),
		forbid.Table(5, "real-three", "A three is real only if its open four can be played", recursiveCases()),
		forbid.Compare(5, "crowded", "Crowded boards are judged right", func(r *rand.Rand) []probe.Move {
			oneThree := randomMoves(r, 30, func(m probe.Move, b grid.Board) bool {
				return threatens(b, m, 3) && threeCount(b, m) == 1
			})
			moreThrees := randomMoves(r, 100, func(m probe.Move, b grid.Board) bool {
				return crowded(b, m) && threeCount(b, m) >= 2
			})
			return append(oneThree, moreThrees...)
		}),
	}
}

func showLook(name string) func(probe.Look) string {
	return func(in probe.Look) string {
		return boards.On(in.Board, "%s(b, %v, %+v)", name, in.Point, in.Direction)
	}
}

// across looks along a top row, from a black stone on x.
func across(row string) probe.Look {
	return probe.Look{
		Board:     boards.Square(strings.ReplaceAll(row, "x", "B")),
		Point:     grid.Point{Col: strings.Index(row, "x")},
		Direction: five.Direction{Right: 1},
	}
}

func everyRow(*rand.Rand) []probe.Row {
	var rows []probe.Row
	for _, rules := range renju.All() {
		for length := 1; length <= 9; length++ {
			rows = append(rows, probe.Row{Rules: rules, Side: grid.Black, Length: length},
				probe.Row{Rules: rules, Side: grid.White, Length: length})
		}
	}
	return rows
}

// randomLooks returns boards with stones on just one line through the middle.
func randomLooks(r *rand.Rand) []probe.Look {
	looks := make([]probe.Look, 300)
	for i := range looks {
		b, side, d := grid.New(9), boards.Side(r), five.Directions()[i%4]
		middle := grid.Point{Row: 4, Col: 4}
		line := boards.Random(r, 9, side, 40, 8)[0]
		for step, s := range line {
			b.Set(d.From(middle, step-4), s)
		}
		p := d.From(middle, r.IntN(5)-2)
		b.Set(p, side)
		looks[i] = probe.Look{Board: b.String(), Point: p, Direction: d}
	}
	return looks
}

// randomMoves returns the moves that keep accepts on count crowded boards, up to three a board.
func randomMoves(r *rand.Rand, count int, keep func(probe.Move, grid.Board) bool) []probe.Move {
	var moves []probe.Move
	for i := range count {
		m := probe.Move{Rules: renju.Renju, Side: grid.Black}
		if i%2 == 0 {
			m = probe.Move{Rules: renju.All()[i/2%5], Side: boards.Side(r)}
		}
		b := boards.Random(r, 10, m.Side, 30, 3)
		m.Board = b.String()
		points := slices.Collect(b.Points())
		r.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		limit := len(moves) + 3
		for _, m.Point = range points {
			if len(moves) < limit && b.Free(m.Point) && keep(m, b) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// threatens reports whether the move makes runs of at least the given length
// in two directions.
func threatens(b grid.Board, m probe.Move, length int) bool {
	count := 0
	for _, d := range five.Directions() {
		if five.Run(b, m.Point, d, m.Side) >= length {
			count++
		}
	}
	return count >= 2
}

// crowded reports whether two lines through the move have two more of its
// side's stones within three steps. Two threes need that, and it is quick to see.
func crowded(b grid.Board, m probe.Move) bool {
	lines := 0
	for _, d := range five.Directions() {
		stones := 0
		for step := -3; step <= 3; step++ {
			if b.At(d.From(m.Point, step)) == m.Side {
				stones++
			}
		}
		if stones >= 2 {
			lines++
		}
	}
	return lines >= 2
}

// threeCount counts the directions in which the move makes a three, real or not.
func threeCount(b grid.Board, m probe.Move) int {
	b.Set(m.Point, m.Side)
	defer b.Set(m.Point, grid.Empty)
	count := 0
	for _, d := range five.Directions() {
		count += min(len(renju.OpenFourPoints(b, m.Point, d)), 1)
	}
	return count
}
