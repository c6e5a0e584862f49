// Task 5: the cup is pi whenever that gives pi points. Compare the whole base:
// it may cost a yeol point.
package scoring

import flowers "hanpan/solutions/34-flowers"

func Best(captured flowers.Set) Score {
	asYeol, asPi := Count(captured, false), Count(captured, true)
	if asPi.Points.Pi > 0 {
		return asPi
	}
	return asYeol
}
