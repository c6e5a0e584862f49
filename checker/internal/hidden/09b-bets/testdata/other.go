// Subtracts for the remainder, and puts its own words around the errors.
package bets

import (
	"errors"
	"fmt"
	"strconv"
)

func Share(pot, winners int) (each, left int) {
	each = pot / winners
	return each, pot - each*winners
}

func Check(bet, chips int) error {
	switch {
	case bet > chips:
		return fmt.Errorf("%d: %w", bet, ErrTooBig)
	case bet <= 0:
		return fmt.Errorf("%d: %w", bet, ErrTooSmall)
	}
	return nil
}

func Parse(text string, chips int) (int, error) {
	if bet, err := strconv.Atoi(text); err != nil {
		return 0, errors.New("type a number")
	} else if err := Check(bet, chips); err != nil {
		return 0, err
	} else {
		return bet, nil
	}
}
