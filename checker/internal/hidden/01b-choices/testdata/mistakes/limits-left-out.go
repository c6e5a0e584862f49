// Task 2: 16 is only fair, and 9 is weak. > leaves the number itself out, and >= takes it in.
package choices

func Rate(sum int) string {
	if sum > 16 {
		return "strong"
	}
	if sum > 9 {
		return "fair"
	}
	return "weak"
}
