package renju

import (
	"strings"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/29-renju/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

type moveCases = []judge.Case[probe.Move, lang.Message]

// black returns Black's move on x, in rows that spaces part.
func black(rules renju.Rules, rows string) probe.Move {
	diagram, x := boards.Marked(strings.Fields(rows)...)
	return probe.Move{Rules: rules, Board: diagram, Point: x, Side: grid.Black}
}

// white is black with the colours swapped.
func white(rules renju.Rules, rows string) probe.Move {
	m := black(rules, strings.NewReplacer("B", "W", "W", "B").Replace(rows))
	m.Side = grid.White
	return m
}

func longRowCases() moveCases {
	return moveCases{
		{In: black(renju.Renju, "BBxBBB."), Want: lang.Literal("ErrOverline"), Why: "The move makes six in a row."},
		{In: black(renju.Renju, "BBBxBBB"), Want: lang.Literal("ErrOverline"), Why: "The move makes seven in a row."},
		{In: black(renju.Renju, "xBBB. B B B"), Want: lang.Literal("ErrDoubleFour"), Why: "There is a four across and a four down."},
		{In: black(renju.Renju, "B.BxB.B"), Want: lang.Literal("ErrDoubleFour"), Why: "Two fours are forbidden, even on one line."},
		{In: black(renju.Renju, "xBBB. BB B.B B..B"), Want: lang.Literal("ErrDoubleFour"), Why: "Three fours are forbidden, as two are."},
		{In: black(renju.Renju, "xBBB. BB B.B B..B ....B .....B"), Want: lang.Literal("ErrOverline"), Why: "Six in a row are named before a double four."},
		{In: black(renju.Renju, ".BBxB."), Want: lang.Literal("nil"), Why: "An open four is one four."},
		{In: black(renju.Renju, "xBBBB B B B B B"), Want: lang.Literal("nil"), Why: "Five across win, although there are six down."},
		{In: white(renju.Renju, "B.BxB.B"), Want: lang.Literal("nil"), Why: "Renju forbids White nothing."},
		{In: black(renju.Standard, "BBxBBB."), Want: lang.Literal("nil"), Why: "Under the standard rules six do not win, but they are legal."},
		{In: black(renju.Korean, "BBxBBB."), Want: lang.Literal("nil"), Why: "The Korean rules forbid only a double three."},
		{In: black(renju.Korean, "B.BxB.B"), Want: lang.Literal("nil"), Why: "The Korean rules forbid only a double three."},
	}
}

func threeCases() moveCases {
	const twoThrees = ". . ..BBx.. ....B ....B"
	return moveCases{
		{In: black(renju.Renju, twoThrees), Want: lang.Literal("ErrDoubleThree"), Why: "There is a three across and a three down."},
		{In: white(renju.Korean, twoThrees), Want: lang.Literal("ErrDoubleThree"), Why: "The Korean rules bind White too."},
		{In: white(renju.Renju, twoThrees), Want: lang.Literal("nil"), Why: "Renju forbids White nothing."},
		{In: black(renju.Freestyle, twoThrees), Want: lang.Literal("nil"), Why: "Freestyle forbids nothing."},
		{In: black(renju.Renju, "..BxB.."), Want: lang.Literal("nil"), Why: "One three counts once, although it can grow at either end."},
		{In: black(renju.Renju, ". . .WBBx.. ....B ....B"), Want: lang.Literal("nil"), Why: "White blocks the three across."},
		{In: black(renju.Renju, ". . .BBBx.. ....B ....B"), Want: lang.Literal("nil"), Why: "A four and a three are legal."},
		{In: black(renju.Renju, ". . .BBBx.. ...BB ..B.B"), Want: lang.Literal("ErrDoubleThree"), Why: "Beside the four there are two threes."},
		{In: black(renju.Renju, ". . ..BBx.. ...BB ..B.B"), Want: lang.Literal("ErrDoubleThree"), Why: "Three threes are forbidden, as two are."},
		{In: black(renju.Renju, ". . BBBBx.. ...BB ..B.B"), Want: lang.Literal("nil"), Why: "Five win, whatever else the move makes."},
	}
}

func recursiveCases() moveCases {
	return moveCases{
		{
			In: black(renju.Renju, ". . .xB.B.. .B .B"), Want: lang.Literal("ErrDoubleThree"),
			Why: "The three across is real: Black may fill its gap.",
		},
		{
			In: black(renju.Renju, "...B ...B .xB.B.. .B.B .B.B ...B"), Want: lang.Literal("nil"),
			Why: "The three across is not real: filling its gap would make six down, which is forbidden.",
		},
		{
			In: black(renju.Korean, "...B ...B .xB.B.. .B.B .B.B ...B"), Want: lang.Literal("ErrDoubleThree"),
			Why: "The three across is real: filling its gap would make six down, which the Korean rules allow.",
		},
		{
			In: black(renju.Renju, "...B ...B .xB.B.. .B.B .B.B"), Want: lang.Literal("nil"),
			Why: "The three across is not real: filling its gap would also make five down.",
		},
		{
			In: black(renju.Renju, "...B ...B .xB.B.. .B.B .B"), Want: lang.Literal("nil"),
			Why: "The three across is not real: filling its gap would make a double four, if the stone just played is counted.",
		},
		{
			In: black(renju.Renju, ". . .xB.B.. .B.BB .B.B.B"), Want: lang.Literal("nil"),
			Why: "The three across is not real: filling its gap would make a double three.",
		},
		{
			In: black(renju.Renju, ". ..B ...B..BB. .....B .....x .....B"), Want: lang.Literal("ErrDoubleThree"),
			Why: "The three down is real: [2, 5] would be a double four, but [6, 5] is legal. One point is enough.",
		},
		{
			In: black(renju.Renju, ". . .....B... .....B ....BB ..BxB"), Want: lang.Literal("ErrDoubleThree"),
			Why: "The three across is real: [5, 5] would be a double four, but [5, 1] is legal. One point is enough.",
		},
		{
			In: black(renju.Renju, ". . . .....B... ...BB . ..x.BB ...B.B"), Want: lang.Literal("ErrDoubleThree"),
			Why: "The diagonal three is real. Its gap, [5, 3], only seems a double three: the three down from there is not real, since [6, 3] would be a double four.",
		},
	}
}
