// Task 1: the set holds months, so 1G and 1T count as the same card. Use the
// whole Card as the key.
package hwatu

func Repeated(cards []Card) (Card, bool) {
	seen := map[int]bool{}
	for _, c := range cards {
		if seen[c.Month] {
			return c, true
		}
		seen[c.Month] = true
	}
	return Card{}, false
}
