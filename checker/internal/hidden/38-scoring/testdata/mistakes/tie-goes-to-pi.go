// Task 5: the cup is pi when both places give the same. A tie goes to the
// yeol.
package scoring

import flowers "hanpan/solutions/34-flowers"

func Best(captured flowers.Set) Score {
	asYeol, asPi := Count(captured, false), Count(captured, true)
	if asPi.Base() >= asYeol.Base() {
		return asPi
	}
	return asYeol
}
