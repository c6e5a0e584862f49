// Package loops adds up chips and cards, one at a time.
package loops

// Pot returns 1 + 2 + 3 and so on, up to and including rounds.
func Pot(rounds int) int {
	pot := 0
	for round := 1; round <= rounds; round++ {
		pot += round
	}
	return pot
}

// HighTotal returns the sum of the cards that are 7 or more.
func HighTotal(row [5]int) int {
	total := 0
	for i := 0; i < len(row); i++ {
		if row[i] < 7 {
			continue
		}
		total += row[i]
	}
	return total
}

// UntilOne returns the sum of the cards before the first 1,
// or of all the cards if there is no 1.
func UntilOne(row [5]int) int {
	total := 0
	for i := 0; i < len(row); i++ {
		if row[i] == 1 {
			break
		}
		total += row[i]
	}
	return total
}
