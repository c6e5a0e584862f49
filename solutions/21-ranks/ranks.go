// Package ranks scores a seotda hand by its months, and plays the simple game.
package ranks

import "fmt"

// Months is a hand in normal form: Low is never more than High.
type Months struct{ Low, High int }

// Tally counts the player's results.
type Tally struct{ Wins, Losses, Draws int }

// Ttaeng is what a pair scores on top of its month.
const Ttaeng = 20

// Normal returns the months a and b with the lower one first.
func Normal(a, b int) Months {
	return Months{Low: min(a, b), High: max(a, b)}
}

var namedScores = map[Months]int{
	{1, 2}:  20,
	{1, 4}:  19,
	{1, 9}:  18,
	{1, 10}: 17,
	{4, 10}: 16,
	{4, 6}:  15,
}

// Score returns the score of a hand with the months a and b, in either order.
func Score(a, b int) int {
	if a == b {
		return Ttaeng + a
	}
	if score, ok := namedScores[Normal(a, b)]; ok {
		return score
	}
	return (a + b) % 10
}

var names = map[int]string{
	30: "jang-ttaeng",
	20: "alli",
	19: "doksa",
	18: "gu-pping",
	17: "jang-pping",
	16: "jang-sa",
	15: "se-ryuk",
	9:  "gap-o",
	0:  "mangtong",
}

// Name returns what players call a hand with the given score.
func Name(score int) string {
	if name, ok := names[score]; ok {
		return name
	}
	if score > Ttaeng {
		return fmt.Sprintf("%d-ttaeng", score-Ttaeng)
	}
	return fmt.Sprintf("%d-kkeut", score)
}

// Add counts one round, from the player's score and the computer's.
func (t *Tally) Add(player, computer int) {
	switch {
	case player > computer:
		t.Wins++
	case player < computer:
		t.Losses++
	default:
		t.Draws++
	}
}
