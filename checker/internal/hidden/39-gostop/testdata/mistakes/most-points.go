// Task 5: the cup stands where it gives most points. It must stand where it
// pays most.
package gostop

import (
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

func Settle(winner, loser flowers.Set, stakes Stakes) (Bill, bool) {
	var best Bill
	for _, cupAsPi := range []bool{false, true} {
		bill := billFor(scoring.Count(winner, cupAsPi), loser, stakes)
		if bill.Base() >= Target && bill.Base() > best.Base() {
			best = bill
		}
	}
	return best, best.Base() >= Target
}
