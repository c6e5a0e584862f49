// Task 4: a natural pays only 1:1. That happens if it is treated as any other win, or if
// 3 / 2 and 6 / 5 are worked out before the bet is multiplied: in whole numbers, both are
// 1.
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
