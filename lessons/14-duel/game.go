// Given: one round, a move at a time. You need not change it.

package duel

import (
	"math/rand/v2"
	"slices"

	twentyone "hanpan/lessons/11-twentyone"
	cards "hanpan/lessons/12-cards"
	totals "hanpan/lessons/13-totals"
)

// With returns a new hand: the cards of hand, and then card.
func With(hand []cards.Card, card cards.Card) []cards.Card {
	return append(slices.Clip(hand), card)
}

// Unseen returns the cards of a deck that are in neither hand.
func Unseen(mine, theirs []cards.Card) []cards.Card {
	return slices.DeleteFunc(cards.Deck(), func(card cards.Card) bool {
		return slices.Contains(mine, card) || slices.Contains(theirs, card)
	})
}

// Computer returns the smart policy, or else the plain one that stands on 17.
func Computer(smart bool) Policy {
	if smart {
		return Smart
	}
	return StandOn(17)
}

// Judge returns the outcome of a finished round.
func Judge(player, computer []cards.Card) twentyone.Outcome {
	switch {
	case Score(player) > Score(computer):
		return twentyone.PlayerWins
	case Score(player) < Score(computer):
		return twentyone.ComputerWins
	}
	return twentyone.Draw
}

// Event is a card leaving the deck. The computer draws only when its hand
// has been turned over.
type Event struct {
	ToComputer bool
	Card       cards.Card
}

// View is what the player can see.
type View struct {
	Player []cards.Card
	// Computer is empty until the round is over.
	Computer      []cards.Card
	ComputerCards int
	Over          bool
	// Outcome is set when the round is over.
	Outcome twentyone.Outcome
}

// Game is one round. Its moves and outcomes are those of lesson 11.
type Game struct {
	deck, player, computer []cards.Card
	policy                 Policy
	over                   bool
}

// New deals a round from a deck whose top card comes first.
func New(deck []cards.Card, computer Policy) *Game {
	return &Game{player: deck[:2], computer: deck[2:4], deck: deck[4:], policy: computer}
}

// Shuffled deals a round from a newly shuffled deck.
func Shuffled(r *rand.Rand, computer Policy) *Game {
	deck := cards.Deck()
	r.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return New(deck, computer)
}

// Legal returns what the player may do.
func (g *Game) Legal() []twentyone.Move {
	if g.over {
		return nil
	}
	return []twentyone.Move{twentyone.Hit, twentyone.Stand}
}

// Play makes the player's move. After a stand or a bust, the computer plays
// its whole hand. Play refuses what Legal does not list.
func (g *Game) Play(m twentyone.Move) ([]Event, error) {
	if !slices.Contains(g.Legal(), m) {
		return nil, twentyone.ErrIllegal
	}
	var events []Event
	if m == twentyone.Hit {
		events = append(events, Event{Card: g.drawTo(&g.player)})
		if !bust(g.player) {
			return events, nil
		}
	}
	g.over = true
	for !bust(g.computer) && g.policy(slices.Clone(g.computer), slices.Clone(g.player)) {
		events = append(events, Event{ToComputer: true, Card: g.drawTo(&g.computer)})
	}
	return events, nil
}

func (g *Game) drawTo(hand *[]cards.Card) cards.Card {
	card := g.deck[0]
	g.deck = g.deck[1:]
	*hand = With(*hand, card)
	return card
}

func bust(hand []cards.Card) bool {
	total, _ := totals.Total(hand)
	return total > totals.Limit
}

// View returns what the player can see.
func (g *Game) View() View {
	v := g.OpenView()
	if !v.Over {
		v.Computer = nil
	}
	return v
}

// OpenView is View with the computer's cards face up, for an audience.
func (g *Game) OpenView() View {
	v := View{
		Player:        slices.Clone(g.player),
		Computer:      slices.Clone(g.computer),
		ComputerCards: len(g.computer),
		Over:          g.over,
	}
	if v.Over {
		v.Outcome = Judge(v.Player, v.Computer)
	}
	return v
}
