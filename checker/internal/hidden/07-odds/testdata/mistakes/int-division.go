// Task 4: two ints are divided, which drops the fraction. Convert each to float64 before
// you divide.
package odds

func Percent(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return 100 * float64(part/whole)
}
