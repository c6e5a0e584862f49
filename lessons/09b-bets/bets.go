// Package bets turns what a player types into a bet, and shares out a pot.
package bets

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
	"errors"
	// "strconv"
)

// ErrTooSmall refuses a bet of less than 1.
var ErrTooSmall = errors.New("a bet must be at least 1 chip")

// ErrTooBig refuses a bet of more than the player has.
var ErrTooBig = errors.New("you do not have that many chips")

// Share returns the chips that each winner gets from the pot, and the chips
// that are left over. There must be at least one winner.
func Share(pot, winners int) (int, int) {
	// TODO(task 1): return the share, and the remainder.
	return 0, 0
}

// Check returns nil if a player with that many chips may make the bet.
// Otherwise it returns ErrTooSmall or ErrTooBig.
func Check(bet, chips int) error {
	// TODO(task 2): return the error that fits, or nil.
	return nil
}

// Parse returns the bet that text stands for. If text is not a whole number,
// or Check refuses it, Parse returns 0 and the error.
func Parse(text string, chips int) (int, error) {
	// TODO(task 3): call strconv.Atoi and then Check, and test each error.
	return 0, nil
}
