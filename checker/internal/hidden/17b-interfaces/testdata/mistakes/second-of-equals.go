// Task 4: the second bettor is named when the two gain the same.
package interfaces

func Better(first, second bettor, rounds []bool) string {
	if Gain(first, rounds) > Gain(second, rounds) {
		return first.Name()
	}
	return second.Name()
}
