// Task 3: the bettor is told all the losses so far. A win must set the losses in a row
// back to 0.
package interfaces

func Gain(b bettor, rounds []bool) int {
	gain, losses := 0, 0
	for _, won := range rounds {
		if won {
			gain += b.Bet(losses)
		} else {
			gain -= b.Bet(losses)
			losses++
		}
	}
	return gain
}
