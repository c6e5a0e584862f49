// Task 3: any pair is given as the reason, even when both hands are pairs. Then the sums
// decide: a pair is the reason only if the other hand is not one.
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
