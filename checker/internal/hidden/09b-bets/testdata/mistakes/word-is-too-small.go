// Task 3: a word counts as a bet that is too small. strconv.Atoi returns 0 beside its
// error, so test that error, and return it, before you call Check.
package bets

import "strconv"

func Parse(text string, chips int) (int, error) {
	bet, _ := strconv.Atoi(text)
	if err := Check(bet, chips); err != nil {
		return 0, err
	}
	return bet, nil
}
