// Package threats holds the hidden tests of lesson 31.
package threats

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/31-threats/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	shape := judge.Call(probe.ShapeAt, func(in probe.Look) string {
		return boards.On(in.Position.Board, "ShapeAt(b, %v, %+v, %v)", in.Point, in.Direction, in.Position.Turn)
	}).Shown(func(s threats.Shape) string { return fmt.Sprintf("%+v", s) })
	score := judge.Call(probe.Score, func(in probe.Look) string {
		return boards.On(in.Position.Board, "%s", lang.With("Score(v, {point}), with {side} to move", in.Point, boards.SideName(in.Position.Turn)))
	})
	urgent := judge.Call(probe.Urgent, func(in probe.Position) string { return showPosition("Urgent(v)", in) }).
		Shown(showChoice(", true", "false"))
	greedy := judge.Call(probe.Greedy, func(in probe.Turn) string { return showPosition("Greedy(v, r)", in.Position) }).
		Shown(showChoice(", nil", "ErrNoMove"))

	return []judge.Check{
		shape.Table(1, "shape-table", "An end is open if it is on the board and empty", []judge.Case[probe.Look, threats.Shape]{
			{In: across(".BBx."), Want: threats.Shape{Length: 3, Open: 2}, Why: "Both ends are empty."},
			{In: across("WBBx."), Want: threats.Shape{Length: 3, Open: 1}, Why: "White closes one end."},
			{In: across("BBx."), Want: threats.Shape{Length: 3, Open: 1}, Why: "The edge closes one end."},
			{In: across("WBxBW"), Want: threats.Shape{Length: 3, Open: 0}, Why: "White closes both ends."},
		}),
		shape.Compare(1, "shape-compare", "Shapes are found for both sides, in every direction", randomLooks),
		score.Table(2, "score-table", "A point's own shapes count twice, and the other side's once", []judge.Case[probe.Look, int]{
			{In: across(". . ..x.."), Want: 12, Why: "In each of four directions, a lone open stone is worth 2 × 1 + 1."},
			{In: across(".BBx."), Want: 200, Why: "Black makes an open three across, which is worth 2 × 100. The edge or a stone closes every other shape."},
			{In: across(".WWx."), Want: 100, Why: "Black spoils White's open three, which is worth 100. The edge or a stone closes every other shape."},
		}),
		score.Compare(2, "score-compare", "Points are scored for whichever side is on turn", randomLooks),
		urgent.Table(3, "urgent-table", "A win comes first, then a legal block", urgentCases()),
		urgent.Property(3, "urgent-property", "Wins and blocks are found under every rule set", randomPositions, func(in probe.Position, got probe.Choice) error {
			points, why := urgentPoints(in.View())
			return among(got, points, why)
		}),
		greedy.Property(4, "greedy-property", "The bot plays an urgent point, or else one with the highest score", greedyTurns, func(in probe.Turn, got probe.Choice) error {
			points, why := bestPoints(in.Position.View())
			return among(got, points, why)
		}),
		judge.Custom(4, "greedy-ties", "Each of the equally good points gets played", func(t *judge.T) {
			// A lone stone has eight neighbours that score the same. A fair
			// draw misses one in 200 tries less than once in ten billion runs.
			in := position(renju.Freestyle, ". . ..W..")
			turns := make([]probe.Turn, 200)
			for i := range turns {
				turns[i] = probe.Turn{Position: in, Seed: t.Rand.Uint64()}
			}
			choices := greedy.Run(t, turns...)
			best, _ := bestPoints(in.View())
			for _, p := range best {
				if !slices.Contains(choices, probe.Choice{Point: p, Found: true}) {
					t.Fail(judge.Failure{
						Call: showPosition(lang.Text("Greedy(v, r) with 200 different seeds"), in),
						Got:  lang.Text("never {point}", p), Want: lang.Text("each of {points}", best),
						Why: "These points share the highest score, so r chooses among them.",
					})
				}
			}
		}),
		judge.Custom(4, "greedy-repeats", "The same seed gives the same move", func(t *judge.T) {
			turn := probe.Turn{Position: position(renju.Freestyle, ". . ..W.."), Seed: t.Rand.Uint64()}
			if len(slices.Compact(greedy.Run(t, slices.Repeat([]probe.Turn{turn}, 20)...))) > 1 {
				t.Fail(judge.Failure{
					Call: showPosition(lang.Text("Greedy(v, r) 20 times with one seed"), turn.Position),
					Got:  lang.Text("different moves"), Want: lang.Text("one move"), Why: "All chance must come from r, so that a game can be repeated.",
				})
			}
		}),
	}
}

func showPosition(call string, in probe.Position) string {
	return boards.On(in.Board, "%s", lang.With("{call}, with {side} to move under {rules} rules", call, boards.SideName(in.Turn), in.Rules))
}

func showChoice(found, none string) func(probe.Choice) string {
	return func(c probe.Choice) string {
		switch {
		case c.Fault != "":
			return c.Fault.String()
		case c.Found:
			return c.Point.String() + found
		}
		return none
	}
}

// position has Black to move, in rows that spaces part.
func position(rules renju.Rules, rows string) probe.Position {
	return probe.Position{Rules: rules, Board: boards.Square(strings.Fields(rows)...), Turn: grid.Black}
}

func across(rows string) probe.Look {
	diagram, x := boards.Marked(strings.Fields(rows)...)
	return probe.Look{Position: probe.Position{Board: diagram, Turn: grid.Black}, Point: x, Direction: five.Direction{Right: 1}}
}

func urgentCases() []judge.Case[probe.Position, probe.Choice] {
	found := func(row, col int) probe.Choice {
		return probe.Choice{Point: grid.Point{Row: row, Col: col}, Found: true}
	}
	return []judge.Case[probe.Position, probe.Choice]{
		{In: position(renju.Freestyle, "BBBB."), Want: found(0, 4), Why: "Black makes five."},
		{In: position(renju.Freestyle, "WW.WW"), Want: found(0, 2), Why: "White would make five there."},
		{In: position(renju.Freestyle, ".BBBB"), Want: found(0, 0), Why: "Black makes five. [0, 0] is a point like any other."},
		{In: position(renju.Freestyle, ".WWWW . .BBB."), Want: found(0, 0), Why: "White would make five there. [0, 0] is a point like any other."},
		{In: position(renju.Freestyle, ".BBBB . WWWW."), Want: found(0, 0), Why: "Black wins at [0, 0], so there is no need to block."},
		{In: position(renju.Freestyle, "WW.WW . BBBB."), Want: found(2, 4), Why: "Black wins at once, so there is no need to block."},
		{In: position(renju.Freestyle, "WWBWW"), Why: "White's row is blocked already."},
		{In: position(renju.Freestyle, "BB.BBB"), Want: found(0, 2), Why: "In freestyle, six win."},
		{In: position(renju.Standard, "BB.BBB"), Why: "Under the standard rules, six do not win."},
		{In: position(renju.Renju, "BB.BBB ..W ..W ..W ..W ..B"), Why: "The only block would make six, which Black may not play."},
	}
}

func randomLooks(r *rand.Rand) []probe.Look {
	looks := make([]probe.Look, 150)
	for i := range looks {
		size := 4 + i/40
		b, p := boards.Random(r, size, grid.Black, 30, 30), boards.Point(r, size)
		b.Set(p, grid.Empty)
		looks[i] = probe.Look{Position: probe.Position{Board: b.String(), Turn: boards.Side(r)}, Point: p, Direction: five.Directions()[i%4]}
	}
	return looks
}

// randomPositions returns games that are not yet won, from sparse to crowded.
func randomPositions(r *rand.Rand) []probe.Position {
	var positions []probe.Position
	for i := range 120 {
		v := renju.View{Rules: renju.All()[i%5], Board: boards.Random(r, 7, grid.Black, 5+i/4, 5+i/4), Turn: boards.Side(r)}
		if v.Winners() == nil {
			positions = append(positions, probe.Position{Rules: v.Rules, Board: v.Board.String(), Turn: v.Turn})
		}
	}
	return positions
}

func greedyTurns(r *rand.Rand) []probe.Turn {
	positions := append(randomPositions(r),
		position(renju.Freestyle, "....."),
		position(renju.Freestyle, "BW WB"),
		// The only block is in the corner, and other points score more.
		position(renju.Freestyle, ".WWWWB... . . ..BBB . .....B .....B .....B"),
		position(renju.Freestyle, "BW W."), // The only point scores 0.
		position(renju.Renju, "BBB.BB WWBWWB BBWWBW WWBBWW BBWWBB WWBBWW"))
	for _, c := range urgentCases() {
		positions = append(positions, c.In)
	}
	turns := make([]probe.Turn, len(positions))
	for i, in := range positions {
		turns[i] = probe.Turn{Position: in, Seed: r.Uint64()}
	}
	return turns
}

// urgentPoints returns every right answer of Urgent, and the reason for them.
func urgentPoints(v renju.View) ([]grid.Point, lang.Message) {
	for _, s := range []grid.Stone{v.Turn, v.Turn.Other()} {
		points := slices.DeleteFunc(threats.Near(v.Board), func(p grid.Point) bool {
			return !v.Rules.MakesFive(v.Board, p, s) || !v.Allows(p)
		})
		if len(points) > 0 {
			return points, lang.With("{side} would win at {points}", boards.SideName(s), points)
		}
	}
	return nil, "there is no win and no legal block"
}

// bestPoints returns every right answer of Greedy, and the reason for them.
func bestPoints(v renju.View) ([]grid.Point, lang.Message) {
	if points, why := urgentPoints(v); len(points) > 0 {
		return points, why
	}
	byScore, highest := map[int][]grid.Point{}, -1
	for _, p := range threats.Candidates(v) {
		score := threats.Score(v, p)
		byScore[score], highest = append(byScore[score], p), max(highest, score)
	}
	if highest < 0 {
		return nil, "there is no legal point, so the answer is ErrNoMove"
	}
	return byScore[highest], lang.With("the highest score among the candidates is {score}, at {points}", highest, byScore[highest])
}

func among(got probe.Choice, points []grid.Point, why lang.Message) error {
	if got.Fault != "" {
		return lang.Error("a bot leaves the board as it found it, and its only error is ErrNoMove")
	}
	if got.Found != (len(points) > 0) || (got.Found && !slices.Contains(points, got.Point)) {
		return lang.Error(why)
	}
	return nil
}
