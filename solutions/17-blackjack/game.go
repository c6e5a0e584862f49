// Given: the table, a move at a time. You need not change it.

package blackjack

import (
	"fmt"
	"slices"

	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
)

// Shoe is where the cards come from: a *shoe.Shoe of lesson 15, or a *Stack.
type Shoe interface {
	Draw() cards.Card
	Left() int
	Sweep()
	PastCut() bool
	Reshuffle()
}

// Game is one player at a table, for any number of rounds. Each round starts
// with Deal, and goes on with Play until the phase is Betting again.
type Game struct {
	rules Rules
	shoe  Shoe
	chips payout.Money // not counting what is on the table

	phase     Phase
	facts     Facts
	dealer    []cards.Card // the upcard, the hole card, and those drawn
	holeShown bool
	hands     []Hand
	active    int // the hand on turn
	insurance payout.Money
	net       payout.Money // the round's gain so far
	unwatched bool         // nobody reads the events of this round

	// These are reused, so that a simulation allocates nothing.
	events []Event
	piles  [MaxHands][maxCards]cards.Card
	shown  [maxCards]cards.Card
}

// maxCards is room for the longest hand: twenty aces and one card more.
const maxCards = 21

// New seats a player who has the given chips.
func New(rules Rules, shoe Shoe, chips payout.Money) *Game {
	return &Game{rules: rules, shoe: shoe, chips: chips}
}

// Deal takes the bet and starts a round, which a natural may end at once.
// A refused bet changes nothing.
func (g *Game) Deal(bet payout.Money) ([]Event, error) {
	if err := g.deal(bet); err != nil {
		return nil, err
	}
	return slices.Clone(g.events), nil
}

// Legal returns the moves that Play accepts. Between rounds there are none.
func (g *Game) Legal() []Move {
	var legal []Move
	for m := Hit; m <= Decline; m++ {
		if g.check(m) == nil {
			legal = append(legal, m)
		}
	}
	return legal
}

// Play makes a move, and runs the round on to the player's next choice.
// A refused move changes nothing.
func (g *Game) Play(m Move) ([]Event, error) {
	if err := g.play(m); err != nil {
		return nil, err
	}
	return slices.Clone(g.events), nil
}

// Player is anything that can choose a move for a hand.
type Player interface {
	Decide(t Turn) Move
}

// AutoPlay lets p play a whole round without insurance, and returns the gain.
func (g *Game) AutoPlay(bet payout.Money, p Player) (payout.Money, error) {
	g.unwatched = true
	defer func() { g.unwatched = false }()
	err := g.deal(bet)
	for err == nil && g.phase != Betting {
		move := Decline
		if g.phase == Playing {
			move = p.Decide(g.turn(g.shown[:0]))
		}
		err = g.play(move)
	}
	return g.net, err
}

// check returns the reason why m cannot be played, or nil.
func (g *Game) check(m Move) error {
	if g.phase == Insuring && (m == Insure || m == Decline) {
		return nil
	}
	if g.phase != Playing {
		return ErrNotNow
	}
	hand := &g.hands[g.active]
	switch m {
	case Hit, Stand:
		return nil
	case Double:
		if len(hand.Cards) != 2 {
			return ErrNotTwoCards
		}
		return CheckBet(hand.Bet, g.chips)
	case Split:
		return CheckSplit(*hand, len(g.hands), g.chips)
	case Surrender:
		switch {
		case !g.rules.Surrender:
			return ErrNotOffered
		case hand.Split:
			return ErrAfterSplit
		case len(hand.Cards) != 2:
			return ErrNotTwoCards
		}
		return nil
	}
	return ErrNotNow
}

func (g *Game) play(m Move) error {
	if err := g.check(m); err != nil {
		return fmt.Errorf("cannot %v: %w", m, err)
	}
	g.events = g.events[:0]
	g.tell(Event{Kind: Moved, Hand: g.active, Move: m})
	hand := &g.hands[g.active]
	switch m {
	case Insure:
		g.insurance = payout.Premium(hand.Bet)
		g.chips -= g.insurance
	case Hit:
		g.drawToHand()
	case Stand:
		g.active++
	case Double:
		g.chips -= hand.Bet
		hand.Bet *= 2
		hand.Doubled = true
		g.drawToHand()
		g.active++
	case Split:
		g.split()
	case Surrender:
		hand.Outcome = payout.Surrendered
		g.active++
	}
	if g.phase == Insuring || !g.findChoice() {
		g.advance()
	}
	return nil
}

// split moves the second card of the hand on turn to a new hand beside it.
func (g *Game) split() {
	hand := &g.hands[g.active]
	second := Hand{Cards: append(g.piles[len(g.hands)][:0], hand.Cards[1]), Bet: hand.Bet, Split: true}
	hand.Cards, hand.Split = hand.Cards[:1], true
	g.chips -= second.Bet
	g.hands = slices.Insert(g.hands, g.active+1, second)
}
