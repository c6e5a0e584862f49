// Task 1: a chongtong always pays 10. Multiply it by the carry.
package matgo

import flowers "hanpan/solutions/34-flowers"

func Opening(hands [2]flowers.Set, floor flowers.Set, carry int) Result {
	first, second := FourOfAMonth(hands[0]) != 0, FourOfAMonth(hands[1]) != 0
	switch {
	case FourOfAMonth(floor) != 0, first && second:
		return Result{Ending: Redeal}
	case first:
		return Result{Ending: Chongtong, Winner: 0, Payout: ChongtongPoints}
	case second:
		return Result{Ending: Chongtong, Winner: 1, Payout: ChongtongPoints}
	}
	return Result{}
}
