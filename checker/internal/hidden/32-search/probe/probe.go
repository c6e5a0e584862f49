// Package probe calls lesson 32.
package probe

import (
	"context"
	"errors"
	"time"

	"hanpan/checker/internal/probekit"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// Search is a search of a tree. If Cancel is set, the context is cancelled as
// soon as CancelAt moves are on the board at once. If Expired is, its deadline has passed.
type Search struct {
	Tree               string
	Depth, Alpha, Beta int
	Cancel, Expired    bool
	CancelAt           int
}

// Result is a search's answer, and what it did to the position.
type Result struct {
	Value int
	Move  grid.Point
	Error string
	// Played counts all moves, Late those after the cancellation, and Left
	// those never undone. Deepest is the most that were on the board at once.
	Played, Late, Left, Deepest int
}

type watched struct {
	search.Position
	in     Search
	ctx    context.Context
	cancel func()
	result Result
}

func watch(in Search) *watched {
	w := &watched{Position: search.Tree(in.Tree), in: in}
	w.ctx, w.cancel = context.WithCancel(context.Background())
	if in.Expired {
		w.cancel()
		w.ctx, w.cancel = context.WithTimeout(context.Background(), 0)
	}
	if in.Cancel && in.CancelAt == 0 {
		w.cancel()
	}
	return w
}

func (w *watched) Play(move grid.Point) {
	w.Position.Play(move)
	r := &w.result
	r.Played++
	r.Left++
	r.Deepest = max(r.Deepest, r.Left)
	if w.ctx.Err() != nil {
		r.Late++
	}
	if w.in.Cancel && r.Left == w.in.CancelAt {
		w.cancel()
	}
}

func (w *watched) Undo() {
	w.Position.Undo()
	w.result.Left--
}

func Negamax(in Search) Result {
	w := watch(in)
	value := search.Negamax(w, in.Depth)
	return Result{Value: value, Left: w.result.Left}
}

func AlphaBeta(in Search) Result {
	w := watch(in)
	value, err := search.AlphaBeta(w.ctx, w, in.Depth, in.Alpha, in.Beta)
	w.result.Value, w.result.Error = value, probekit.ErrorText(err)
	if own := w.ctx.Err(); own != nil && errors.Is(err, own) {
		w.result.Error = own.Error()
	}
	return w.result
}

func Deepen(in Search) Result {
	w := watch(in)
	move := search.Deepen(w.ctx, w, in.Depth)
	return Result{Move: move, Deepest: w.result.Deepest, Late: w.result.Late, Left: w.result.Left}
}

// Puzzle is a position of omok, with Black to move.
type Puzzle struct {
	Rules renju.Rules
	Board string
	Depth int
}

func Solve(in Puzzle) grid.Point {
	v := renju.View{Rules: in.Rules, Board: grid.MustParse(in.Board), Turn: grid.Black}
	return search.Deepen(context.Background(), search.NewPosition(v, probekit.Rand(1)), in.Depth)
}

// Timed is what a bot saw and what came back, on calls through Within.
type Timed struct {
	Deadline, Fresh, Inherited, Released, Passed, Kept bool
}

func Within(hours int) Timed {
	limit := time.Duration(hours) * time.Hour
	answer := grid.Point{Row: 3, Col: hours}
	var seen context.Context
	var sawTurn grid.Stone
	var wasAlive bool
	bot := search.Within(limit, func(ctx context.Context, v renju.View) (grid.Point, error) {
		seen, sawTurn, wasAlive = ctx, v.Turn, ctx.Err() == nil
		return answer, ctx.Err()
	})

	// Let the clock tick, so that a timeout that has started already shows.
	before := time.Now()
	for made := before; !before.After(made); {
		before = time.Now()
	}
	p, err := bot(context.Background(), renju.View{Turn: grid.White})
	if seen == nil {
		return Timed{}
	}
	deadline, ok := seen.Deadline()
	out := Timed{
		Deadline: ok && deadline.After(before.Add(limit-time.Hour/2)) && !deadline.After(time.Now().Add(limit)),
		Fresh:    wasAlive && !deadline.Before(before.Add(limit)),
		Released: seen.Err() != nil,
		Passed:   p == answer && sawTurn == grid.White && (err == nil) == wasAlive,
	}

	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	_, err = bot(cancelled, renju.View{})
	out.Inherited = !wasAlive
	out.Passed = out.Passed && (err == nil) == wasAlive

	// A search that is out of time still answers, with the best move so far.
	hurried := search.Within(0, func(context.Context, renju.View) (grid.Point, error) { return answer, nil })
	p, err = hurried(context.Background(), renju.View{})
	out.Kept = p == answer && err == nil
	return out
}
