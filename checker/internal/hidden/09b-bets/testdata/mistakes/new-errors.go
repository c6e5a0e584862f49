// Task 2: the right bets are refused, but with other errors than the starter's. Each
// errors.New makes a different error, even with the same words, so return those two by name.
package bets

import "errors"

func Check(bet, chips int) error {
	if bet < 1 {
		return errors.New("a bet must be at least 1 chip")
	}
	if bet > chips {
		return errors.New("you do not have that many chips")
	}
	return nil
}
