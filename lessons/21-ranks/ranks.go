// Package ranks scores a seotda hand by its months, and plays the simple game.
package ranks

// Months is a hand in normal form: Low is never more than High.
type Months struct{ Low, High int }

// Tally counts the player's results.
type Tally struct{ Wins, Losses, Draws int }

// Ttaeng is what a pair scores on top of its month.
const Ttaeng = 20

// Normal returns the months a and b with the lower one first.
func Normal(a, b int) Months {
	// TODO(task 1): put the two months in order.
	return Months{}
}

// Score returns the score of a hand with the months a and b, in either order.
func Score(a, b int) int {
	// TODO(task 2): a pair, then the table of named hands, then kkeut.
	return 0
}

// Name returns what players call a hand with the given score.
func Name(score int) string {
	// TODO(task 3): the table of names, then ttaeng, then kkeut.
	return ""
}

// Add counts one round, from the player's score and the computer's.
func (t *Tally) Add(player, computer int) {
	// TODO(task 4): add one to the right field.
}
