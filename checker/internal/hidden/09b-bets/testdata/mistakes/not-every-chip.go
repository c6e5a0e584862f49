// Task 2: a player may not bet every chip. A bet is too big only when it is more than chips.
package bets

func Check(bet, chips int) error {
	if bet < 1 {
		return ErrTooSmall
	}
	if bet >= chips {
		return ErrTooBig
	}
	return nil
}
