// Task 3: the losses are counted before the bet is asked for, so the bettor already
// knows how the round ends. Ask for the bet first.
package interfaces

func Gain(b bettor, rounds []bool) int {
	gain, losses := 0, 0
	for _, won := range rounds {
		if won {
			losses = 0
			gain += b.Bet(losses)
		} else {
			losses++
			gain -= b.Bet(losses)
		}
	}
	return gain
}
