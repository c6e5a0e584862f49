// Package grid holds the hidden tests of lesson 26.
package grid

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/26-grid/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	newBoard := judge.Call(probe.New, func(size int) string { return fmt.Sprintf("New(%d).String()", size) })
	withStone := judge.Call(probe.NewWithStone, func(size int) string {
		return fmt.Sprintf("b := New(%d); b[0][0] = Black", size)
	}).Shown(boards.Picture)
	inside := judge.Call(probe.Inside, func(in probe.Move) string {
		return lang.Text("Inside({point}) on a board of {size}", in.Point, strings.Count(in.Board, "\n"))
	})
	place := judge.Call(probe.Place, func(in probe.Move) string {
		return boards.On(in.Board, "Place(%v, %v)", in.Point, in.Stone)
	}).Shown(func(out probe.Placed) string {
		return lang.Text("{result}, leaving\n{board}", out.Error, boards.Picture(out.Board))
	})
	draw := judge.Call(probe.Draw, func(diagram string) string { return fmt.Sprintf("MustParse(%q).Draw()", diagram) })

	const two = ".B\n..\n"
	return []judge.Check{
		newBoard.Table(1, "new-board-table", "A new board has size rows of size empty points", []judge.Case[int, string]{
			{In: 2, Want: "..\n..\n", Why: "Each of the two rows needs two points."},
			{In: 1, Want: ".\n", Why: "The smallest board has one point."},
			{In: 15, Want: strings.Repeat("...............\n", 15), Why: "The usual board is 15 by 15."},
		}),
		withStone.Table(1, "with-stone-table", "Rows share no points", []judge.Case[int, string]{
			{In: 3, Want: "B..\n...\n...\n", Why: "One stone was put down, so only one point holds a stone."},
		}),
		inside.Table(2, "inside-table", "Rows and columns run from 0 to one less than the size", []judge.Case[probe.Move, bool]{
			{In: probe.Move{Board: two, Point: grid.Point{Row: 0, Col: 0}}, Want: true, Why: "Counting starts at 0."},
			{In: probe.Move{Board: two, Point: grid.Point{Row: 2, Col: 0}}, Want: false, Why: "The last row is 1."},
			{In: probe.Move{Board: two, Point: grid.Point{Row: 0, Col: -1}}, Want: false, Why: "No column is negative."},
		}),
		inside.Compare(2, "inside-compare", "Every point in and around a board is told right", everyPoint),
		place.Table(3, "place-table", "A stone is placed, or refused with its reason", []judge.Case[probe.Move, probe.Placed]{
			{
				In:   probe.Move{Board: two, Point: grid.Point{Row: 1, Col: 0}, Stone: grid.White},
				Want: probe.Placed{Error: lang.Literal("nil"), Board: ".B\nW.\n"}, Why: "Row 1, column 0 is empty.",
			},
			{
				In:   probe.Move{Board: two, Point: grid.Point{Row: 0, Col: 1}, Stone: grid.White},
				Want: probe.Placed{Error: "an error that wraps ErrTaken", Board: two}, Why: "Black's stone is there, and stays. The error names the point, and wraps ErrTaken.",
			},
			{
				In:   probe.Move{Board: two, Point: grid.Point{Row: 2, Col: 1}, Stone: grid.White},
				Want: probe.Placed{Error: "an error that wraps ErrOffBoard", Board: two}, Why: "There is no row 2. The error names the point, and wraps ErrOffBoard.",
			},
		}),
		place.Compare(3, "place-compare", "Every point in and around a board is handled right", everyPoint),
		draw.Table(4, "draw-table", "The picture has a heading and a numbered line for each row", []judge.Case[string, string]{
			{In: ".B\nW.", Want: "    0  1\n 0  .  B\n 1  W  .\n", Why: "A row's number is two characters wide, and every column three."},
		}),
		draw.Compare(4, "draw-compare", "Columns stay in line on larger boards", func(r *rand.Rand) []string {
			var diagrams []string
			for _, size := range []int{3, 10, 11, 20} {
				diagrams = append(diagrams, boards.Random(r, size, grid.Black, 20, 20).String())
			}
			return diagrams
		}),
	}
}

func everyPoint(r *rand.Rand) []probe.Move {
	var moves []probe.Move
	for _, diagram := range []string{".\n", "B..\n.W.\nW.B\n", boards.Random(r, 5, grid.Black, 30, 30).String()} {
		size := strings.Count(diagram, "\n")
		for row := -2; row <= size+1; row++ {
			for col := -2; col <= size+1; col++ {
				moves = append(moves, probe.Move{Board: diagram, Point: grid.Point{Row: row, Col: col}, Stone: boards.Side(r)})
			}
		}
	}
	return moves
}
