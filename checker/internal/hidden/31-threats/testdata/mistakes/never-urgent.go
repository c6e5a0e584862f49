// Task 4: only the scores decide, so the bot misses wins and blocks. That happens if
// Urgent is not asked, if its point is not returned, or if it finds nothing yet.
package threats

import (
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
)

func Greedy(v renju.View, r *rand.Rand) (grid.Point, error) {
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
	return best[r.IntN(len(best))], nil
}
