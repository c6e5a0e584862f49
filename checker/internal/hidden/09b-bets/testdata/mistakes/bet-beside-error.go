// Task 3: a refused bet is returned beside its error. With an error, return 0.
package bets

import "strconv"

func Parse(text string, chips int) (int, error) {
	bet, err := strconv.Atoi(text)
	if err != nil {
		return 0, err
	}
	return bet, Check(bet, chips)
}
