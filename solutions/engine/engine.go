// Package engine is omok's hard level. It is no lesson: it is here to be read
// after lesson 32, whose alpha-beta it grows into a real engine.
//
// Read it in this order:
//
//	shape.go     what a stone makes along one line
//	outlook.go   what it makes along all four, and what that is worth
//	position.go  a board that keeps those up to date, move by move
//	fours.go     wins by a chain of fours
//	moves.go     which moves are worth trying
//	search.go    alpha-beta that spends its depth on likely moves
//	table.go     its memory of positions
//	root.go      deepening, until the time is up
//	line.go      the play that it expects
package engine

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
)

// DefaultMemory suits a second or less a move.
const DefaultMemory = 8 << 20

// Blocked, on a view's board, is a point that neither side can use, as if the
// board ended there.
const Blocked = grid.White + 1

// Options bound an engine. Its time is bounded by the context of each move.
type Options struct {
	// Memory is the most bytes for the table of positions, or 0 for
	// DefaultMemory. The rest of an engine takes under 3 MiB.
	Memory int
	// Nodes is the most positions to visit for a move, or 0 for no limit.
	// Under this bound alone, a seed plays the same moves on every machine.
	Nodes int
}

// Engine chooses moves. Only one goroutine may use it at a time.
type Engine struct {
	options Options
	rand    *rand.Rand
	memory  *memory // nil until the first move
}

// New returns an engine that varies its play by r.
func New(r *rand.Rand, o Options) *Engine {
	return &Engine{options: o, rand: r}
}

// Result is a move, and what the engine found out about it.
type Result struct {
	Point grid.Point
	// WinsIn is the plies to a five that cannot be stopped, counting this
	// move and the five, or 0 if the engine has found no such win.
	WinsIn int
	// Chance is Score squeezed into the range from 0 to 1. It is not
	// calibrated: it can be a half in a sparse opening that one side loses four
	// times in five. Do not show it as a chance of winning, or choose openings
	// by it.
	Chance float64
	// Nodes is how many positions the engine visited.
	Nodes int
	// Depth is the plies of the last round of the search, which follows forcing
	// moves further. It is 0 if no round chose the move.
	Depth int
	// Score is in the engine's own units, and above 0 if it likes its position.
	// It is 0 for a move that took no thought, such as blocking a four.
	Score int
	// LosesIn is the plies to the opponent's five after the best move that was
	// searched in full, or 0 if that move is not known to lose.
	LosesIn int
}

// Think chooses a legal point for the side on turn. Once ctx is done, it
// answers with the best that it has. With no legal point it returns
// threats.ErrNoMove.
func (e *Engine) Think(ctx context.Context, v renju.View) (Result, error) {
	if err := v.Rules.CheckSize(len(v.Board)); err != nil {
		return Result{}, err
	}
	s := e.search(ctx, v, cmp.Or(e.options.Nodes, math.MaxInt))
	best := s.choose(e.rand)
	if best.at == nowhere {
		return Result{}, threats.ErrNoMove
	}
	result := Result{
		Point: best.at.onGrid(), Chance: sigmoid(float64(best.score) / scoreUnit),
		Nodes: s.nodes, Depth: best.depth, Score: best.score,
	}
	if best.score > maxGuess {
		result.WinsIn = won - best.score
	}
	if best.score < -maxGuess {
		result.LosesIn = won + best.score
	}
	return result, nil
}

func (e *Engine) search(ctx context.Context, v renju.View, nodes int) *search {
	if e.memory == nil {
		e.memory = &memory{table: newTable(cmp.Or(e.options.Memory, DefaultMemory))}
	}
	return newSearch(ctx, newPosition(v, &learned, learnedOutlooks), e.memory, nodes)
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// Move is Think in the shape of lesson 32's Bot.
func (e *Engine) Move(ctx context.Context, v renju.View) (grid.Point, error) {
	result, err := e.Think(ctx, v)
	return result.Point, err
}
