// Package omok holds the hidden tests of lesson 28.
package omok

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/28-omok/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	refused := lang.With(probe.Refused, grid.Point{})
	rowCol := judge.Call(probe.ParseRowCol, func(text string) string { return fmt.Sprintf("ParseRowCol(%q)", text) }).Shown(lang.Message.String)
	name := judge.Call(probe.ParseName, func(in probe.Name) string {
		return fmt.Sprintf("ParseName(%q, %d)", in.Text, in.Size)
	}).Shown(lang.Message.String)
	play := judge.Call(probe.Play, showScript).Shown(showState)
	undo := judge.Call(probe.Undo, showScript).Shown(showState)

	return []judge.Check{
		rowCol.Table(1, "row-col-table", "Two numbers are a row and a column", []judge.Case[string, lang.Message]{
			{In: "3 4", Want: lang.Literal("[3, 4], nil"), Why: "That is row 3 and column 4."},
			{In: "3,4", Want: lang.Literal("[3, 4], nil"), Why: "A comma may part the numbers."},
			{In: " 12 ,  0 ", Want: lang.Literal("[12, 0], nil"), Why: "Extra spaces do not matter."},
			{In: "-1 99", Want: lang.Literal("[-1, 99], nil"), Why: "That is row -1 and column 99. Whether a point is on the board is for Play to say."},
		}),
		rowCol.Table(1, "row-col-refused", "Anything else is refused", []judge.Case[string, lang.Message]{
			{In: "3 x", Want: refused, Why: "The column is not a number."},
			{In: "x 4", Want: refused, Why: "The row is not a number."},
			{In: "3 4 5", Want: refused, Why: "There are three numbers."},
			{In: "3 4x", Want: refused, Why: "4x is not a number."},
			{In: "34", Want: refused, Why: "There is only one number."},
			{In: "", Want: refused, Why: "There is no number."},
		}),
		name.Table(2, "name-table", "The letter is the column, and row 1 is at the bottom", []judge.Case[probe.Name, lang.Message]{
			{In: probe.Name{Text: "a0", Size: 15}, Want: lang.Literal("[15, 0], nil"), Why: "a is column 0, and the number 0 is one below the bottom row. Whether a point is on the board is for Play to say."},
			{In: probe.Name{Text: "a100", Size: 15}, Want: lang.Literal("[-85, 0], nil"), Why: "a is column 0, and the number 100 is 85 above the top row. Whether a point is on the board is for Play to say."},
			{In: probe.Name{Text: "b3", Size: 3}, Want: lang.Literal("[0, 1], nil"), Why: "On a board of 3, row 3 is the top one."},
			{In: probe.Name{Text: "a1", Size: 15}, Want: lang.Literal("[14, 0], nil"), Why: "a1 is at the bottom left."},
			{In: probe.Name{Text: "h10", Size: 15}, Want: lang.Literal("[5, 7], nil"), Why: "The number may have two digits."},
			{In: probe.Name{Text: "z21", Size: 20}, Want: lang.Literal("[-1, 25], nil"), Why: "z is column 25, and the number 21 is one above the top row. Whether a point is on the board is for Play to say."},
		}),
		name.Table(2, "name-refused", "Anything else is refused", []judge.Case[probe.Name, lang.Message]{
			{In: probe.Name{Text: "B3", Size: 15}, Want: refused, Why: "The letter must be in lower case."},
			{In: probe.Name{Text: "88", Size: 15}, Want: refused, Why: "A name starts with a letter."},
			{In: probe.Name{Text: "`8", Size: 15}, Want: refused, Why: "This character comes just before a."},
			{In: probe.Name{Text: "{8", Size: 15}, Want: refused, Why: "This character comes just after z."},
			{In: probe.Name{Text: "h", Size: 15}, Want: refused, Why: "The number is missing."},
			{In: probe.Name{Text: "h8x", Size: 15}, Want: refused, Why: "8x is not a number."},
			{In: probe.Name{Text: "", Size: 15}, Want: refused, Why: "An empty text has no first letter."},
		}),
		play.Table(3, "play-table", "A move is made in full, or not at all", playCases()),
		play.Compare(3, "play-compare", "Whole games go as they should", func(r *rand.Rand) []probe.Script { return scripts(r, false) }),
		undo.Table(4, "undo-table", "Undo restores the board, the turn and the stack", undoCases()),
		undo.Compare(4, "undo-compare", "Play goes on rightly after any number of undos", func(r *rand.Rand) []probe.Script { return scripts(r, true) }),
	}
}

const (
	empty      = "..\n..\n"
	whiteToWin = "WWWW.\nBBBB.\n.....\n.....\n.....\n"
	whiteWon   = "WWWWW\nBBBB.\n.....\n.....\n.....\n"
)

func at(row, col int) grid.Point { return grid.Point{Row: row, Col: col} }

func white(row, col int) []omok.Move { return []omok.Move{{Stone: grid.White, Point: at(row, col)}} }

func played(kinds, err string) lang.Message { return lang.With(probe.Played, kinds, lang.Literal(err)) }

func playCases() []judge.Case[probe.Script, probe.State] {
	return []judge.Case[probe.Script, probe.State]{
		{
			In:   probe.Script{Board: empty, Moves: []grid.Point{at(0, 1)}},
			Want: probe.State{Result: played("[Placed]", "nil"), Board: ".W\n..\n", Turn: grid.Black, Moves: white(0, 1)},
			Why:  "White's stone goes on the board and on the stack, and then it is Black's turn.",
		},
		{
			In:   probe.Script{Board: empty, Moves: []grid.Point{at(0, 1), at(0, 1)}},
			Want: probe.State{Result: played("[]", "ErrTaken"), Board: ".W\n..\n", Turn: grid.Black, Moves: white(0, 1)},
			Why:  "The second move is refused, so Black moves again.",
		},
		{
			In:   probe.Script{Board: whiteToWin, Moves: []grid.Point{at(0, 4)}},
			Want: probe.State{Result: played("[Placed Won]", "nil"), Board: whiteWon, Turn: grid.Black, Moves: white(0, 4)},
			Why:  "Here White's stone makes five, so the events of the finished move include the win.",
		},
		{
			In:   probe.Script{Board: whiteToWin, Moves: []grid.Point{at(0, 4), at(1, 4)}},
			Want: probe.State{Result: played("[]", "ErrOver"), Board: whiteWon, Turn: grid.Black, Moves: white(0, 4)},
			Why:  "Here White has won, so the second move is refused and changes nothing.",
		},
		{
			In:   probe.Script{Board: "B.\nWB\n", Moves: []grid.Point{at(0, 1)}},
			Want: probe.State{Result: played("[Placed Drawn]", "nil"), Board: "BW\nWB\n", Turn: grid.Black, Moves: white(0, 1)},
			Why:  "The board is full.",
		},
	}
}

func undoCases() []judge.Case[probe.Script, probe.State] {
	return []judge.Case[probe.Script, probe.State]{
		{
			In:   probe.Script{Board: empty, Moves: []grid.Point{at(0, 1), at(1, 0)}, Undos: 1},
			Want: probe.State{Result: lang.Literal("nil"), Board: ".W\n..\n", Turn: grid.Black, Moves: white(0, 1)},
			Why:  "Black's move was the last, so it is taken back and Black moves again.",
		},
		{
			In:   probe.Script{Board: empty, Undos: 1},
			Want: probe.State{Result: lang.Literal("ErrNoMoves"), Board: empty, Turn: grid.White},
			Why:  "There is nothing to take back, and nothing changes.",
		},
		{
			In:   probe.Script{Board: whiteToWin, Moves: []grid.Point{at(0, 4)}, Undos: 1},
			Want: probe.State{Result: lang.Literal("nil"), Board: whiteToWin, Turn: grid.White},
			Why:  "A winning move can be taken back like any other.",
		},
	}
}

// scripts returns games with some moves off the board or on stones.
func scripts(r *rand.Rand, withUndo bool) []probe.Script {
	moves := func(count int) []grid.Point {
		points := make([]grid.Point, count)
		for i := range points {
			points[i] = at(r.IntN(6), r.IntN(6)-1)
		}
		return points
	}
	all := make([]probe.Script, 30)
	for i := range all {
		all[i] = probe.Script{Board: grid.New(5).String(), Moves: moves(1 + i/2)}
		if withUndo {
			all[i].Undos, all[i].Then = 1+r.IntN(4), moves(r.IntN(3))
		}
	}
	return all
}

func showScript(in probe.Script) string {
	var calls []string
	for _, p := range in.Moves {
		calls = append(calls, fmt.Sprintf("Play(%v)", p))
	}
	for range in.Undos {
		calls = append(calls, "Undo()")
	}
	for _, p := range in.Then {
		calls = append(calls, fmt.Sprintf("Play(%v)", p))
	}
	return boards.On(in.Board, "%s", lang.With("{calls}, with White to begin", strings.Join(calls, ", ")))
}

func showState(s probe.State) string {
	return lang.Text("last result: {result}\nturn: {turn}\nmoves: {moves}\n{board}", s.Result, s.Turn, s.Moves, boards.Picture(s.Board))
}
