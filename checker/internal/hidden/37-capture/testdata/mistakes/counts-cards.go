// Task 4: the debt counts cards. It counts worth, so one ssangpi pays a debt
// of two.
package capture

import flowers "hanpan/solutions/34-flowers"

func Cheapest(captured flowers.Set, owed int) flowers.Set {
	var paid flowers.Set
	// The ssangpi have lower ids than B2, and B2 a lower one than B3.
	for _, group := range []flowers.Set{flowers.Singles, flowers.Ssangpis | flowers.Bonuses} {
		for c := range (captured & group).All() {
			if paid.Len() < owed {
				paid = paid.With(c)
			}
		}
	}
	return paid
}
