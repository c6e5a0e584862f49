// Task 4: a whole of 0 is divided by all the same. Test for it first, and return 0.
package odds

func Percent(part, whole int) float64 {
	return 100 * float64(part) / float64(whole)
}
