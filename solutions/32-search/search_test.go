package search

import (
	"context"
	"testing"
	"time"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

const example = "0(-1(3 5) -4(2 9))"

func TestNegamax(t *testing.T) {
	for depth, want := range map[int]int{1: 4, 2: 3} {
		if got := Negamax(Tree(example), depth); got != want {
			t.Errorf("Negamax at depth %d = %d, want %d", depth, got, want)
		}
	}
}

func TestAlphaBeta(t *testing.T) {
	if got, err := AlphaBeta(t.Context(), Tree(example), 2, -Infinity, Infinity); got != 3 || err != nil {
		t.Errorf("AlphaBeta at depth 2 = %d, %v, want 3, nil", got, err)
	}
}

func TestDeepen(t *testing.T) {
	for depth, want := range map[int]grid.Point{1: {Col: 1}, 2: {Col: 0}} {
		if got := Deepen(t.Context(), Tree(example), depth); got != want {
			t.Errorf("Deepen to depth %d = %v, want %v", depth, got, want)
		}
	}
}

func TestWithin(t *testing.T) {
	hasDeadline := false
	spy := func(ctx context.Context, _ renju.View) (grid.Point, error) {
		_, hasDeadline = ctx.Deadline()
		return grid.Point{}, nil
	}
	if _, err := Within(time.Hour, spy)(t.Context(), renju.View{}); err != nil || !hasDeadline {
		t.Errorf("the error is %v and the bot had a deadline: %v; want nil and true", err, hasDeadline)
	}
}
