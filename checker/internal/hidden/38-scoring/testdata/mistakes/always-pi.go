// Task 5: the cup is always two pi. Try both places.
package scoring

import flowers "hanpan/solutions/34-flowers"

func Best(captured flowers.Set) Score {
	return Count(captured, true)
}
