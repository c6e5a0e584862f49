// Task 4: pi are taken by id, so 11S goes before the cheaper 11P.
package capture

import flowers "hanpan/solutions/34-flowers"

func Cheapest(captured flowers.Set, owed int) flowers.Set {
	var paid flowers.Set
	for c := range (captured & flowers.Pis).All() {
		if paid.PiWorth() < owed {
			paid = paid.With(c)
		}
	}
	return paid
}
