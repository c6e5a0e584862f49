// Uses a formula, a plain if, and a loop that runs backwards.
package loops

func Pot(rounds int) int { return rounds * (rounds + 1) / 2 }

func HighTotal(row [5]int) (total int) {
	for _, card := range row {
		if card >= 7 {
			total += card
		}
	}
	return total
}

func UntilOne(row [5]int) (total int) {
	for i := 4; i >= 0; i-- {
		total += row[i]
		if row[i] == 1 {
			total = 0
		}
	}
	return total
}
