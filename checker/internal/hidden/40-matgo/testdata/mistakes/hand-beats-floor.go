// Task 1: a hand wins even when the floor has four of a month. Look at the
// floor first.
package matgo

import flowers "hanpan/solutions/34-flowers"

func Opening(hands [2]flowers.Set, floor flowers.Set, carry int) Result {
	first, second := FourOfAMonth(hands[0]) != 0, FourOfAMonth(hands[1]) != 0
	switch {
	case first && second, !first && !second && FourOfAMonth(floor) != 0:
		return Result{Ending: Redeal}
	case first:
		return Result{Ending: Chongtong, Winner: 0, Payout: ChongtongPoints * carry}
	case second:
		return Result{Ending: Chongtong, Winner: 1, Payout: ChongtongPoints * carry}
	}
	return Result{}
}
