// Task 2: a strong sum is called fair. A sum of 16 is also 9 or more, so that happens if
// an else if asks about 16 too late, or if a separate if changes the word again.
package choices

func Rate(sum int) string {
	rating := "weak"
	if sum >= 9 {
		rating = "fair"
	} else if sum >= 16 {
		rating = "strong"
	}
	return rating
}
