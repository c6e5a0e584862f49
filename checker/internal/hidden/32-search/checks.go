// Package search holds the hidden tests of lesson 32.
package search

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"hanpan/checker/internal/boards"
	"hanpan/checker/internal/hidden/32-search/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

const example = "0(-1(3 5) -4(2 9))"

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	negamax := judge.Call(probe.Negamax, func(in probe.Search) string {
		return fmt.Sprintf("Negamax(Tree(%q), %d)", in.Tree, in.Depth)
	}).Shown(func(r probe.Result) string { return withLeft(strconv.Itoa(r.Value), r) })
	alphaBeta := judge.Call(probe.AlphaBeta, func(in probe.Search) string {
		return fmt.Sprintf("AlphaBeta(ctx, Tree(%q), %d, %s, %s)%s", in.Tree, in.Depth, showLimit(in.Alpha), showLimit(in.Beta), showCancel(in))
	}).Shown(func(r probe.Result) string {
		if r.Error == "" {
			r.Error = "nil"
		}
		return withLeft(lang.Text("{value}, {error} (moves played: {played})", r.Value, r.Error, r.Played), r)
	})
	deepen := judge.Call(probe.Deepen, func(in probe.Search) string {
		return fmt.Sprintf("Deepen(ctx, Tree(%q), %d)%s", in.Tree, in.Depth, showCancel(in))
	}).Shown(func(r probe.Result) string {
		return withLeft(lang.Text("{move} (depth reached: {depth})", r.Move, r.Deepest), r)
	})
	solve := judge.Call(probe.Solve, func(in probe.Puzzle) string {
		return boards.On(in.Board, "%s", lang.With("Deepen(ctx, pos, {depth}), with Black to move under {rules} rules", in.Depth, in.Rules))
	}).Shown(grid.Point.String)
	within := judge.Call(probe.Within, func(hours int) string { return fmt.Sprintf("Within(%d*time.Hour, bot)(ctx, v)", hours) }).
		Shown(func(got probe.Timed) string { return showTimed(got).String() })

	return []judge.Check{
		negamax.Table(1, "negamax-table", "A move is worth the opposite of the position that it leaves", []judge.Case[probe.Search, probe.Result]{
			{In: probe.Search{Tree: example, Depth: 1}, Want: probe.Result{Value: 4}, Why: "The right move leaves -4 to the other side."},
			{In: probe.Search{Tree: example, Depth: 2}, Want: probe.Result{Value: 3}, Why: "The other side holds the left move to 3, and the right to 2."},
			{In: probe.Search{Tree: "7(1 2)", Depth: 0}, Want: probe.Result{Value: 7}, Why: "At depth 0 no move is tried."},
			{In: probe.Search{Tree: "0(5 2)", Depth: 1}, Want: probe.Result{Value: -2}, Why: "Both moves are bad, and -2 is the less bad."},
			{In: probe.Search{Tree: "7", Depth: 2}, Want: probe.Result{Value: 7}, Why: "The game is over, so its score stands."},
		}),
		negamax.Compare(1, "negamax-compare", "Deeper trees are searched right", searches),
		alphaBeta.Property(2, "alpha-beta-agrees", "Alpha-beta agrees with negamax", searches, agrees),
		alphaBeta.Property(2, "alpha-beta-cuts", "Moves that cannot matter are skipped", searches, func(in probe.Search, got probe.Result) error {
			if needed := probe.AlphaBeta(in).Played; got.Played > needed {
				return lang.Error("playing {moves} moves is enough, if the rest are skipped as soon as alpha reaches beta", needed)
			}
			return nil
		}),
		alphaBeta.Property(2, "alpha-beta-cancelled", "A cancelled search gives up, and undoes its moves", cancelledSearches, givesUp),
		deepen.Property(3, "deepen-property", "The move of the deepest finished search is played", deepenings, deepens),
		solve.Table(3, "solve-table", "The search solves positions of omok", puzzles()),
		within.Property(4, "within-property", "The bot gets a fresh timeout, built on the caller's context",
			func(*rand.Rand) []int { return []int{1, 5} }, keepsTime),
	}
}

func showLimit(n int) string {
	return strings.ReplaceAll(strconv.Itoa(n), strconv.Itoa(search.Infinity), "Infinity")
}

func showCancel(in probe.Search) string {
	switch {
	case in.Expired:
		return ",\n" + lang.Text("with ctx's deadline passed already")
	case !in.Cancel:
		return ""
	case in.CancelAt == 0:
		return ",\n" + lang.Text("with ctx cancelled already")
	}
	return ",\n" + lang.Text("with ctx cancelled when the search first reaches depth {depth}", in.CancelAt)
}

func withLeft(result string, r probe.Result) string {
	if r.Left == 0 {
		return result
	}
	return lang.Text("{result}, with {calls} more calls of Play than of Undo", result, r.Left)
}

func showTimed(got probe.Timed) lang.Message {
	switch {
	case !got.Deadline:
		return "no call of bot with that timeout"
	case !got.Fresh:
		return "a timeout that was running, or over, before bot was called"
	case !got.Inherited:
		return "a bot that does not learn when the caller's ctx is cancelled"
	case !got.Released:
		return "a timeout that is never cancelled"
	case !got.Passed:
		return "another view, point or error than the bot's own"
	case !got.Kept:
		return "an error in place of the move of a bot that used all its time"
	}
	return "a call of bot with that timeout"
}

func keepsTime(_ int, got probe.Timed) error {
	if got != (probe.Timed{Deadline: true, Fresh: true, Inherited: true, Released: true, Passed: true, Kept: true}) {
		return lang.Error("each call makes a timeout from its own ctx, returns what bot answers with it, and then cancels it")
	}
	return nil
}

// tree returns a random game of the given height. Unless it is full, some of
// its lines end early.
func tree(r *rand.Rand, height int, full bool) string {
	score := strconv.Itoa(r.IntN(19) - 9)
	if height == 0 {
		return score
	}
	next := make([]string, 2+r.IntN(2))
	for i := range next {
		if full || r.IntN(6) > 0 {
			next[i] = tree(r, height-1, full)
		} else {
			next[i] = tree(r, 0, full)
		}
	}
	return score + "(" + strings.Join(next, " ") + ")"
}

func searches(r *rand.Rand) []probe.Search {
	all := []probe.Search{
		{Tree: example, Depth: 2, Alpha: -search.Infinity, Beta: search.Infinity},
		{Tree: "0(0(3 5) 0(3 9))", Depth: 2, Alpha: -search.Infinity, Beta: search.Infinity},
		{Tree: "7(1 2)", Depth: 0, Alpha: -search.Infinity, Beta: search.Infinity},
		{Tree: "7", Depth: 2, Alpha: -search.Infinity, Beta: search.Infinity},
	}
	for i := range 120 {
		height := 1 + i%4
		s := probe.Search{Tree: tree(r, height, false), Depth: max(height-r.IntN(2), 1), Alpha: -search.Infinity, Beta: search.Infinity}
		if i%3 == 0 {
			s.Alpha = r.IntN(12) - 8
			s.Beta = s.Alpha + 1 + r.IntN(6)
		}
		all = append(all, s)
	}
	return all
}

func agrees(in probe.Search, got probe.Result) error {
	want := search.Negamax(search.Tree(in.Tree), in.Depth)
	switch {
	case got.Error != "":
		return lang.Error("ctx was not cancelled, so there is no error")
	case got.Left != 0:
		return lang.Error("every move must be undone, even one that ends the loop")
	case want <= in.Alpha && got.Value > in.Alpha:
		return lang.Error("negamax gives {value}, so the answer is alpha or less", want)
	case want >= in.Beta && got.Value < in.Beta:
		return lang.Error("negamax gives {value}, so the answer is beta or more", want)
	case in.Alpha < want && want < in.Beta && got.Value != want:
		return lang.Error("negamax gives {value}, and so must alpha-beta", want)
	}
	return nil
}

func cancelledSearches(r *rand.Rand) []probe.Search {
	all := []probe.Search{{Tree: example, Depth: 2, Alpha: -search.Infinity, Beta: search.Infinity, Expired: true}}
	for depth := 1; depth <= 3; depth++ {
		for at := range depth + 1 {
			all = append(all, probe.Search{
				Tree: tree(r, depth, true), Depth: depth, Alpha: -search.Infinity, Beta: search.Infinity, Cancel: true, CancelAt: at,
			})
		}
	}
	return all
}

func givesUp(in probe.Search, got probe.Result) error {
	cause := context.Canceled
	if in.Expired {
		cause = context.DeadlineExceeded
	}
	switch {
	case got.Error != cause.Error() || got.Value != 0:
		return lang.Error("once ctx is cancelled, every call returns 0 and ctx's error, and its caller passes them on")
	case got.Left != 0:
		return lang.Error("every move must be undone, even when the search gives up")
	case got.Late > 0:
		return lang.Error("no move is played once ctx is cancelled")
	}
	return nil
}

func deepenings(r *rand.Rand) []probe.Search {
	// The best move of this tree is the third at depth 1, and the second at depth 2.
	const changing = "0(0(1 1) 0(5 5) -4(2 2))"
	all := []probe.Search{
		{Tree: changing, Depth: 1},
		{Tree: changing, Depth: 2},
		{Tree: changing, Depth: 2, Cancel: true, CancelAt: 2},
	}
	for i := range 40 {
		all = append(all, probe.Search{Tree: tree(r, 4, true), Depth: 1 + i%3, Cancel: i%2 == 0, CancelAt: r.IntN(4)})
	}
	return all
}

func deepens(in probe.Search, got probe.Result) error {
	finished := in.Depth
	if in.Cancel {
		finished = min(finished, in.CancelAt-1)
	}
	want, why := grid.Point{}, lang.Message("no search finished, so the answer is the first move")
	if finished > 0 {
		want, _ = search.BestMove(context.Background(), search.Tree(in.Tree), finished)
		why = lang.With("the search to depth {depth} is the deepest that can finish", finished)
	}
	switch {
	case got.Move != want:
		return lang.Error("{why}: {move}", why, want)
	case got.Deepest > in.Depth:
		return lang.Error("no search may go deeper than {depth}", in.Depth)
	case got.Late > 1: // BestMove plays one move before it learns of the cancellation.
		return lang.Error("after the first error, no further search is begun")
	}
	return nil
}

func puzzles() []judge.Case[probe.Puzzle, grid.Point] {
	puzzle := func(rules renju.Rules, depth int, rows string, why lang.Message) judge.Case[probe.Puzzle, grid.Point] {
		diagram, x := boards.Marked(strings.Fields(rows)...)
		return judge.Case[probe.Puzzle, grid.Point]{In: probe.Puzzle{Rules: rules, Board: diagram, Depth: depth}, Want: x, Why: why}
	}
	return []judge.Case[probe.Puzzle, grid.Point]{
		puzzle(renju.Freestyle, 0, ". xWWWWB", "With no depth there is no search, and the first move is the only one: the block."),
		puzzle(renju.Freestyle, 2, ". ..BxBB.. . ..WWW", "An open four wins before White's three can."),
		puzzle(renju.Freestyle, 3, ". . WBBBx... ....B ....B . . WW", "A four and an open three at once cannot both be stopped."),
		puzzle(renju.Renju, 3, ". . WBBBx... ....B ....B . . WW", "A four and a three are legal under renju too."),
	}
}
