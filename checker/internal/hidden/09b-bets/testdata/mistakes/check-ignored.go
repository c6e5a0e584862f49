// Task 3: every number is accepted. That happens if Check is not called, or if the error
// that it returns is not kept and tested.
package bets

import "strconv"

func Parse(text string, chips int) (int, error) {
	bet, err := strconv.Atoi(text)
	if err != nil {
		return 0, err
	}
	return bet, nil
}
