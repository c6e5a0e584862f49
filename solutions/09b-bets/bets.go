// Package bets turns what a player types into a bet, and shares out a pot.
package bets

import (
	"errors"
	"strconv"
)

// ErrTooSmall refuses a bet of less than 1.
var ErrTooSmall = errors.New("a bet must be at least 1 chip")

// ErrTooBig refuses a bet of more than the player has.
var ErrTooBig = errors.New("you do not have that many chips")

// Share returns the chips that each winner gets from the pot, and the chips
// that are left over. There must be at least one winner.
func Share(pot, winners int) (int, int) {
	return pot / winners, pot % winners
}

// Check returns nil if a player with that many chips may make the bet.
// Otherwise it returns ErrTooSmall or ErrTooBig.
func Check(bet, chips int) error {
	if bet < 1 {
		return ErrTooSmall
	}
	if bet > chips {
		return ErrTooBig
	}
	return nil
}

// Parse returns the bet that text stands for. If text is not a whole number,
// or Check refuses it, Parse returns 0 and the error.
func Parse(text string, chips int) (int, error) {
	bet, err := strconv.Atoi(text)
	if err != nil {
		return 0, err
	}
	err = Check(bet, chips)
	if err != nil {
		return 0, err
	}
	return bet, nil
}
