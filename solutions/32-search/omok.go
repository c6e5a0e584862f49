// Given: omok as a Position.

package search

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
)

const (
	// win is the score of a won game, less one for each move on the way, so
	// that a quick win beats a slow one.
	win = 1_000_000
	// width is how many moves are tried in a position.
	width = 10
)

// windowWorths[n] rates five points in a row that hold n stones of one side
// and none of the other.
var windowWorths = [6]int{0, 2, 16, 100, 300, 0}

type omokPosition struct {
	view  renju.View
	steps []step
	// stones[s] lists the points that hold s.
	stones [3][]grid.Point
	// whims holds a small random liking for each point, so that games differ.
	whims [][]int
}

// step is a move that the search has made, and the state of the game after it.
type step struct {
	point grid.Point
	won   bool
	// lead is what the side that moved has gained since the search began.
	lead int
}

// NewPosition returns a position that starts from a copy of the view.
func NewPosition(v renju.View, r *rand.Rand) Position {
	v.Board = v.Board.Clone()
	o := &omokPosition{view: v, steps: []step{{}}, whims: make([][]int, len(v.Board))}
	for p := range v.Board.Points() {
		o.whims[p.Row] = append(o.whims[p.Row], r.IntN(8))
		if s := v.Board.At(p); s != grid.Empty {
			o.stones[s] = append(o.stones[s], p)
		}
	}
	return o
}

func (o *omokPosition) last() step { return o.steps[len(o.steps)-1] }

func (o *omokPosition) Over() bool {
	if o.last().won {
		return true
	}
	for p := range o.view.Board.Points() {
		if o.view.Allows(p) {
			return false
		}
	}
	return true
}

func (o *omokPosition) Moves() []grid.Point {
	if p, ok := o.fivePoint(o.view.Turn); ok {
		return []grid.Point{p}
	}
	if p, ok := o.fivePoint(o.view.Turn.Other()); ok && o.view.Allows(p) {
		return []grid.Point{p}
	}
	type rated struct {
		point grid.Point
		score int
	}
	var all []rated
	for _, p := range threats.Candidates(o.view) {
		all = append(all, rated{p, threats.Score(o.view, p) + o.gain(p)})
	}
	slices.SortStableFunc(all, func(a, b rated) int { return cmp.Compare(b.score, a.score) })
	moves := make([]grid.Point, min(len(all), width))
	for i := range moves {
		moves[i] = all[i].point
	}
	return moves
}

func (o *omokPosition) Play(p grid.Point) {
	v := &o.view
	o.steps = append(o.steps, step{
		point: p,
		won:   v.Rules.MakesFive(v.Board, p, v.Turn),
		lead:  o.gain(p) - o.last().lead,
	})
	v.Board.Set(p, v.Turn)
	o.stones[v.Turn] = append(o.stones[v.Turn], p)
	v.Turn = v.Turn.Other()
}

func (o *omokPosition) Undo() {
	v := &o.view
	v.Turn = v.Turn.Other()
	v.Board.Set(o.last().point, grid.Empty)
	o.stones[v.Turn] = o.stones[v.Turn][:len(o.stones[v.Turn])-1]
	o.steps = o.steps[:len(o.steps)-1]
}

// Score plays out whatever is forced before it guesses. Otherwise a search
// would put off a loss with a pointless four, and think that it had escaped.
func (o *omokPosition) Score() int {
	v, soon := o.view, win-len(o.steps)
	if o.last().won {
		return -soon
	}
	if _, ok := o.fivePoint(v.Turn); ok {
		return soon - 1
	}
	if block, ok := o.fivePoint(v.Turn.Other()); ok {
		if !v.Allows(block) {
			return 2 - soon
		}
		o.Play(block)
		defer o.Undo()
		return -o.Score()
	}
	for p, d := range o.growthPoints(v.Turn) {
		if threats.ShapeAt(v.Board, p, d, v.Turn) == (threats.Shape{Length: 4, Open: 2}) && v.Allows(p) {
			return soon - 3
		}
	}
	return -o.last().lead
}

// fivePoint returns a point where side s would win, and whether there is one.
func (o *omokPosition) fivePoint(s grid.Stone) (grid.Point, bool) {
	for p, d := range o.growthPoints(s) {
		if o.view.Rules.Wins(s, five.Run(o.view.Board, p, d, s)) {
			return p, true
		}
	}
	return grid.Point{}, false
}

// growthPoints yields the free ends of side s's rows of two or more, each with
// its row's direction. Every four and five is made on one of them, and they
// are far fewer than the points that threats.Urgent looks at.
func (o *omokPosition) growthPoints(s grid.Stone) iter.Seq2[grid.Point, five.Direction] {
	b := o.view.Board
	return func(yield func(grid.Point, five.Direction) bool) {
		for _, stone := range o.stones[s] {
			for _, d := range five.Directions() {
				if b.At(d.From(stone, 1)) != s {
					continue
				}
				for _, p := range [2]grid.Point{d.From(stone, -1), d.From(stone, 2)} {
					if b.Free(p) && !yield(p, d) {
						return
					}
				}
			}
		}
	}
}

// gain returns what the side on turn gains by playing p: it adds a stone to
// each of its own windows through p, and spoils each of the other side's.
func (o *omokPosition) gain(p grid.Point) int {
	b, side := o.view.Board, o.view.Turn
	gain := o.whims[p.Row][p.Col]
	for _, d := range five.Directions() {
		for back := range 5 {
			first := d.From(p, -back)
			if !b.Inside(first) || !b.Inside(d.From(first, 4)) {
				continue
			}
			var count [3]int
			for i := range 5 {
				count[b.At(d.From(first, i))]++
			}
			own, other := count[side], count[side.Other()]
			if other == 0 {
				gain += windowWorths[own+1] - windowWorths[own]
			} else if own == 0 {
				gain += windowWorths[other]
			}
		}
	}
	return gain
}
