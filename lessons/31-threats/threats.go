// Package threats rates the points of a board, and plays the best at once.
package threats

import (
	"math/rand/v2"

	grid "hanpan/lessons/26-grid"
	five "hanpan/lessons/27-five"
	renju "hanpan/lessons/29-renju"
)

// ShapeAt returns the shape along d that side s would make by playing p.
func ShapeAt(b grid.Board, p grid.Point, d five.Direction, s grid.Stone) Shape {
	// TODO(task 1): measure the run, and count its free ends.
	return Shape{}
}

// Score rates the free point p for the side on turn: twice the worth of the
// shapes that it makes there, plus the worth of those that it spoils.
func Score(v renju.View, p grid.Point) int {
	// TODO(task 2): add up both sides' shapes in the four directions.
	return 0
}

// Urgent returns a point that wins at once, or else a legal point that stops
// the other side from winning at once. It reports whether it found either.
func Urgent(v renju.View) (grid.Point, bool) {
	// TODO(task 3): look for a win everywhere, and only then for a block.
	return grid.Point{}, false
}

// Greedy returns the urgent move, or else a random one among the candidates
// with the highest score. With no legal point it returns ErrNoMove.
func Greedy(v renju.View, r *rand.Rand) (grid.Point, error) {
	// TODO(task 4): play what is urgent, or draw one of the best candidates.
	return grid.Point{}, nil
}
