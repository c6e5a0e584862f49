// Task 4: the first of the best points is always played. That happens if r does not
// choose among them, and also if later points with the same score are never collected.
package threats

import (
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func Greedy(v renju.View, r *rand.Rand) (grid.Point, error) {
	if p, ok := Urgent(v); ok {
		return p, nil
	}
	var best []grid.Point
	var bestScore int
	for _, p := range Candidates(v) {
		switch score := Score(v, p); {
		case score > bestScore:
			best, bestScore = []grid.Point{p}, score
		case score == bestScore:
			best = append(best, p)
		}
	}
	if len(best) == 0 {
		return grid.Point{}, ErrNoMove
	}
	return best[0], nil
}
