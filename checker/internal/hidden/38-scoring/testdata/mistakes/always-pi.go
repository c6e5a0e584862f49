// Task 5: the cup always ends up as two pi. It belongs there only if that gives more base
// points than it does as a yeol.
package scoring

import flowers "hanpan/solutions/34-flowers"

func Best(captured flowers.Set) Score {
	return Count(captured, true)
}
