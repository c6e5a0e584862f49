// Task 4: 3 / 2 is worked out first, which in whole numbers is 1. Multiply the bet before
// you divide.
package payout

func Net(outcome Outcome, bet Money, sixFive bool) Money {
	switch outcome {
	case Natural:
		if sixFive {
			return bet * (6 / 5)
		}
		return bet * (3 / 2)
	case Win:
		return bet
	case Push:
		return 0
	case Surrendered:
		return -bet / 2
	}
	return -bet
}
