// Task 3: equal sums are tested before the pairs. A switch takes the first case that holds,
// so the pair's case must come first.
package pairs

func Reason(a, b, c, d int) string {
	switch {
	case a+b == c+d:
		return "the sums are equal"
	case IsPair(a, b) != IsPair(c, d):
		return "a pair beats any sum"
	default:
		return "the higher sum wins"
	}
}
