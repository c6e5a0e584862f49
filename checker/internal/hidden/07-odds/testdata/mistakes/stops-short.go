// Task 1: the loops stop before highest. It is in the game too, so keep going while the
// number is <= highest.
package odds

func Ways(sum, highest int) int {
	ways := 0
	for a := 1; a < highest; a++ {
		for b := 1; b < highest; b++ {
			if a+b == sum {
				ways++
			}
		}
	}
	return ways
}
