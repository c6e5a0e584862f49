// Task 4: nothing is stolen from someone who holds only ssangpi or bonus
// cards.
package capture

import flowers "hanpan/solutions/34-flowers"

func Cheapest(captured flowers.Set, owed int) flowers.Set {
	var paid flowers.Set
	for c := range (captured & flowers.Singles).All() {
		if paid.Len() < owed {
			paid = paid.With(c)
		}
	}
	return paid
}
