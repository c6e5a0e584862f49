// Urgent takes the last point that will do, and Greedy shuffles before it
// looks.
package threats

import (
	"fmt"
	"math/rand/v2"
	"slices"

	grid "hanpan/solutions/26-grid"
	five "hanpan/solutions/27-five"
	renju "hanpan/solutions/29-renju"
)

func ShapeAt(b grid.Board, p grid.Point, d five.Direction, s grid.Stone) Shape {
	shape := Shape{Length: 1}
	for _, way := range []five.Direction{d, d.Back()} {
		q := way.From(p, 1)
		for ; b.At(q) == s; q = way.From(q, 1) {
			shape.Length++
		}
		if b.Free(q) {
			shape.Open++
		}
	}
	return shape
}

func Score(v renju.View, p grid.Point) int {
	worth := func(s grid.Stone) (sum int) {
		for _, d := range five.Directions() {
			sum += ShapeAt(v.Board, p, d, s).Worth()
		}
		return sum
	}
	return 2*worth(v.Turn) + worth(v.Turn.Other())
}

func Urgent(v renju.View) (grid.Point, bool) {
	block, found := grid.Point{Row: -1}, false
	for _, p := range slices.Backward(Candidates(v)) {
		if v.Rules.MakesFive(v.Board, p, v.Turn) {
			return p, true
		}
		if !found && v.Rules.MakesFive(v.Board, p, v.Turn.Other()) {
			block, found = p, true
		}
	}
	return block, found
}

func Greedy(v renju.View, r *rand.Rand) (grid.Point, error) {
	points := Candidates(v)
	if len(points) == 0 {
		return grid.Point{Row: -1}, fmt.Errorf("greedy: %w", ErrNoMove)
	}
	if p, ok := Urgent(v); ok {
		return p, nil
	}
	r.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return slices.MaxFunc(points, func(p, q grid.Point) int { return Score(v, p) - Score(v, q) }), nil
}
