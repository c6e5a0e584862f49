// Package probe calls lesson 09b. Errors travel by name.
package probe

import (
	"errors"

	bets "hanpan/solutions/09b-bets"
)

// The names of the errors that a call can return.
const (
	NoError  = "nil"
	TooSmall = "ErrTooSmall"
	TooBig   = "ErrTooBig"
	Other    = "an error that is neither ErrTooSmall nor ErrTooBig"
)

func nameOf(err error) string {
	switch {
	case err == nil:
		return NoError
	case errors.Is(err, bets.ErrTooSmall):
		return TooSmall
	case errors.Is(err, bets.ErrTooBig):
		return TooBig
	}
	return Other
}

func Share(n [2]int) [2]int {
	each, left := bets.Share(n[0], n[1])
	return [2]int{each, left}
}

func Check(n [2]int) string { return nameOf(bets.Check(n[0], n[1])) }

// Typed is the text of a bet, and the chips that the player has.
type Typed struct {
	Text  string
	Chips int
}

// Parsed is Parse's two results.
type Parsed struct {
	Bet int
	Err string
}

func Parse(in Typed) Parsed {
	bet, err := bets.Parse(in.Text, in.Chips)
	return Parsed{bet, nameOf(err)}
}
