// The smallest mends: a loop for the tens, and one more look after the last round.
package bughunt

func Kkeut(a, b int) int {
	sum := a + b
	for sum >= 10 {
		sum -= 10
	}
	return sum
}

func LongestStreak(rounds []bool) int {
	longest, streak := 0, 0
	for _, won := range rounds {
		if won {
			streak++
		} else {
			longest = max(longest, streak)
			streak = 0
		}
	}
	return max(longest, streak)
}
