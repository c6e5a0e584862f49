// Task 1: 1 3 and 3 1 count as one hand. Order counts, so the inner loop starts at 1 as
// well.
package odds

func Ways(sum, highest int) int {
	ways := 0
	for a := 1; a <= highest; a++ {
		for b := a; b <= highest; b++ {
			if a+b == sum {
				ways++
			}
		}
	}
	return ways
}
