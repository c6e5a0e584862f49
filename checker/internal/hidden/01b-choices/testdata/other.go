// Uses max, returns from a switch, and counts the elevens.
package choices

func Higher(a, b int) int { return max(a, b) }

func Rate(sum int) string {
	switch {
	case sum < 9:
		return "weak"
	case sum < 16:
		return "fair"
	}
	return "strong"
}

func Prize(a, b int) int { return 1 + 5*(a/11+b/11) }
