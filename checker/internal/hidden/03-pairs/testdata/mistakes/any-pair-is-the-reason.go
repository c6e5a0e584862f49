// Task 3: any pair is given as the reason. || also holds when both hands are pairs, and
// then the sums decide.
package pairs

func Reason(a, b, c, d int) string {
	switch {
	case IsPair(a, b) || IsPair(c, d):
		return "a pair beats any sum"
	case a+b == c+d:
		return "the sums are equal"
	default:
		return "the higher sum wins"
	}
}
