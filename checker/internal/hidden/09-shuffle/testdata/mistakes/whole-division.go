// Task 2: two ints are divided, which drops the fraction. Convert them to float64 before
// dividing.
package shuffle

import "slices"

func Bias(counts []int) float64 {
	return float64((slices.Max(counts) - slices.Min(counts)) / slices.Max(counts))
}
