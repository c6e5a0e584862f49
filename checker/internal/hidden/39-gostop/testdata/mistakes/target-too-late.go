// Task 5: the place that pays most is chosen before the target is looked at.
// Leave out places under 7 first.
package gostop

import (
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

func Settle(winner, loser flowers.Set, stakes Stakes) (Bill, bool) {
	var best Bill
	for _, cupAsPi := range []bool{false, true} {
		bill := billFor(scoring.Count(winner, cupAsPi), loser, stakes)
		if bill.Payout() > best.Payout() {
			best = bill
		}
	}
	if best.Base() < Target {
		return Bill{}, false
	}
	return best, true
}
