// Given: what a screen or a bot is told. You need not change it.

package blackjack

import (
	"slices"

	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
)

// EventKind says what happened, and so which fields of an Event are set.
type EventKind int

// The kinds of event.
const (
	Shuffled      EventKind = iota
	PlayerCard              // Card goes to Hand
	DealerCard              // Card goes to the dealer, face up
	HoleDealt               // a card goes to the dealer, face down
	Peeked                  // the dealer looks for a natural
	InsurancePaid           // the insurance gains Net
	Moved                   // Move is made on Hand; a split's new hand is Hand+1
	HoleShown               // the hole card is turned over, and is Card
	HandPaid                // Hand ends in Outcome, and gains Net
)

// Event is one thing that happened at the table.
type Event struct {
	Kind    EventKind
	Hand    int
	Card    cards.Card
	Move    Move
	Outcome payout.Outcome
	Net     payout.Money
}

// Turn is all that matters to the choice of a move. Hit and Stand are always
// allowed.
type Turn struct {
	Cards                             []cards.Card
	Up                                cards.Card
	CanDouble, CanSplit, CanSurrender bool
}

// View is what the player can see. Between rounds it shows the last one.
type View struct {
	Rules Rules
	Phase Phase
	// Chips does not count the bets of a round that is under way.
	Chips payout.Money
	// Dealer holds only the upcard while HoleHidden is set.
	Dealer     []cards.Card
	HoleHidden bool
	Hands      []Hand
	// Active is the position in Hands of the hand on turn, and Turn is its
	// choice. They are set while the phase is Playing.
	Active int
	Turn   Turn
	// Insurance is what was staked on it, and Net is the round's gain so far.
	Insurance, Net payout.Money
	// Left is the number of cards in the shoe.
	Left int
}

// Broke reports whether the player can no longer make the smallest bet.
func (v View) Broke() bool {
	return v.Phase == Betting && v.Chips < payout.Chip
}

// View returns what the player can see. It shares no memory with the game.
func (g *Game) View() View {
	v := View{
		Rules: g.rules, Phase: g.phase, Chips: g.chips, Hands: slices.Clone(g.hands),
		Insurance: g.insurance, Net: g.net, Left: g.shoe.Left(),
	}
	for i := range v.Hands {
		v.Hands[i].Cards = slices.Clone(v.Hands[i].Cards)
	}
	if v.HoleHidden = len(g.dealer) > 0 && !g.holeShown; v.HoleHidden {
		v.Dealer = []cards.Card{g.dealer[0]}
	} else {
		v.Dealer = slices.Clone(g.dealer)
	}
	if g.phase == Playing {
		v.Active, v.Turn = g.active, g.turn(nil)
	}
	return v
}

// OpenView is View with the hole card face up, for an audience.
func (g *Game) OpenView() View {
	v := g.View()
	v.Dealer, v.HoleHidden = slices.Clone(g.dealer), false
	return v
}

// turn describes the choice at hand, with the cards copied into room.
func (g *Game) turn(room []cards.Card) Turn {
	return Turn{
		Cards:        append(room, g.hands[g.active].Cards...),
		Up:           g.dealer[0],
		CanDouble:    g.check(Double) == nil,
		CanSplit:     g.check(Split) == nil,
		CanSurrender: g.check(Surrender) == nil,
	}
}
