// Given: the names that your tasks use. Read this file, but do not change it.

package blackjack

import (
	"errors"
	"fmt"

	cards "hanpan/lessons/12-cards"
	payout "hanpan/lessons/16-payout"
)

// The reasons for which a bet or a move is refused. The game wraps them, so
// test for one with errors.Is.
var (
	ErrBadBet       = errors.New("a bet is a whole number of chips, and at least one")
	ErrNoChips      = errors.New("you do not have the chips")
	ErrNotTwoCards  = errors.New("that needs a hand of exactly two cards")
	ErrNotPair      = errors.New("the two cards differ in value")
	ErrTooManyHands = errors.New("you already hold four hands")
	ErrAfterSplit   = errors.New("the hand comes from a split")
	ErrNotOffered   = errors.New("this table does not offer it")
	ErrNotNow       = errors.New("this is not the moment for it")
)

// MaxHands is the most hands that splitting can make.
const MaxHands = 4

// Hand is one of the player's hands.
type Hand struct {
	Cards []cards.Card
	// Bet is all that rides on the hand, so doubling doubles it.
	Bet            payout.Money
	Split, Doubled bool
	// Outcome is Open, and Net is 0, until the round is paid.
	Outcome payout.Outcome
	Net     payout.Money
}

// Phase is the part of a round that the game is in.
type Phase int

// The phases. The game waits for the player in Betting, Insuring and Playing,
// and passes through the others by itself.
const (
	Betting Phase = iota
	Insuring
	Peeking
	Playing
	Drawing
	Paying
)

// String returns the phase's name.
func (p Phase) String() string {
	return nameOf(int(p), "Betting", "Insuring", "Peeking", "Playing", "Drawing", "Paying")
}

// Facts are what decides the next phase.
type Facts struct {
	AceUp         bool // the dealer's upcard is an ace
	CanInsure     bool // the player has the chips for insurance
	DealerNatural bool // the dealer's two cards make 21
	LiveHand      bool // a hand is left that the dealer must try to beat
}

// Move is a choice of the player's, once the bet is made.
type Move int

// The moves. Insure and Decline answer the offer of insurance.
const (
	Hit Move = iota
	Stand
	Double
	Split
	Surrender
	Insure
	Decline
)

// String returns the move's name in lower case.
func (m Move) String() string {
	return nameOf(int(m), "hit", "stand", "double", "split", "surrender", "insure", "decline")
}

func nameOf(i int, names ...string) string {
	if i < 0 || i >= len(names) {
		return fmt.Sprintf("unknown(%d)", i)
	}
	return names[i]
}

// Rules are a table's options. The zero value is the standard game.
type Rules struct {
	H17       bool // the dealer hits a soft 17
	Surrender bool // late surrender is offered
	SixFive   bool // a natural pays 6:5, not 3:2
	FreshShoe bool // the shoe is reshuffled before every round
}

// The standard size of the shoe, and the chips with which a player sits down.
const (
	Decks    = 6
	Bankroll = 100 * payout.Chip
)
