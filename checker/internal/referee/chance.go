package referee

import "math"

// unlikely is the chance that a fair program fails one test of its draws: far under once in a class's whole term.
const unlikely = 1e-9

// IsFair reports whether something with this chance can well come count times in so many tries.
// It goes by Chernoff's bound, which holds for small chances and few tries too.
func IsFair(count, tries int, chance float64) bool {
	seen := float64(count) / float64(tries)
	term := func(seen, chance float64) float64 {
		if seen == 0 {
			return 0
		}
		return seen * math.Log(seen/chance)
	}
	return float64(tries)*(term(seen, chance)+term(1-seen, 1-chance)) <= -math.Log(unlikely/2)
}
