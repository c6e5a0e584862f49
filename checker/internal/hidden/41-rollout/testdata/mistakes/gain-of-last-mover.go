// Task 2: the gain is that of the seat that moved last. Remember the seat
// before the first move.
package rollout

import matgo "hanpan/solutions/40-matgo"

func Playout(g matgo.Game, first matgo.Move) int {
	mustPlay(&g, first)
	for g.Phase != matgo.Over {
		mustPlay(&g, matgo.Greedy(g.View(g.Turn)))
	}
	return g.Gain(g.Turn)
}
