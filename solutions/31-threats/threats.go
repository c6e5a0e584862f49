// Package threats rates the points of a board, and plays the best at once.
package threats

import (
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
)

// ShapeAt returns the shape along d that side s would make by playing p.
func ShapeAt(b grid.Board, p grid.Point, d five.Direction, s grid.Stone) Shape {
	shape := Shape{Length: five.Run(b, p, d, s)}
	for _, end := range five.Ends(b, p, d, s) {
		if b.Free(end) {
			shape.Open++
		}
	}
	return shape
}

// Score rates the free point p for the side on turn: twice the worth of the
// shapes that it makes there, plus the worth of those that it spoils.
func Score(v renju.View, p grid.Point) int {
	score := 0
	for _, d := range five.Directions() {
		score += 2 * ShapeAt(v.Board, p, d, v.Turn).Worth()
		score += ShapeAt(v.Board, p, d, v.Turn.Other()).Worth()
	}
	return score
}

// Urgent returns a point that wins at once, or else a legal point that stops
// the other side from winning at once. It reports whether it found either.
func Urgent(v renju.View) (grid.Point, bool) {
	for _, s := range []grid.Stone{v.Turn, v.Turn.Other()} {
		for p := range v.Board.Points() {
			if v.Rules.MakesFive(v.Board, p, s) && v.Allows(p) {
				return p, true
			}
		}
	}
	return grid.Point{}, false
}

// Greedy returns the urgent move, or else a random one among the candidates
// with the highest score. With no legal point it returns ErrNoMove.
func Greedy(v renju.View, r *rand.Rand) (grid.Point, error) {
	if p, ok := Urgent(v); ok {
		return p, nil
	}
	var best []grid.Point
	var bestScore int // No score is below 0.
	for _, p := range Candidates(v) {
		score := Score(v, p)
		switch {
		case score > bestScore:
			best, bestScore = []grid.Point{p}, score
		case score == bestScore:
			best = append(best, p)
		}
	}
	if len(best) == 0 {
		return grid.Point{}, ErrNoMove
	}
	return best[r.IntN(len(best))], nil
}
