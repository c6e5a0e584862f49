// Given: one round, a turn at a time. It calls your ComputerTakes and Judge,
// and uses some Go from later lessons. You need not change it.

package twentyone

import (
	"errors"
	"math/rand/v2"
	"slices"

	decks "hanpan/solutions/08-decks"
	shuffle "hanpan/solutions/09-shuffle"
)

// Outcome says who won a round.
type Outcome int

// The outcomes.
const (
	Draw Outcome = iota
	PlayerWins
	ComputerWins
)

// String returns the outcome as it is told to the player.
func (o Outcome) String() string {
	switch o {
	case PlayerWins:
		return "You win."
	case ComputerWins:
		return "The computer wins."
	}
	return "It is a draw."
}

// Move is the player's choice on a turn.
type Move int

// The moves: take a card, or take no more.
const (
	Hit Move = iota
	Stand
)

// ErrIllegal refuses a move that Legal does not list.
var ErrIllegal = errors.New("that move cannot be played now")

// Event is a card leaving the deck. The computer's cards are face down, so
// their Card is 0.
type Event struct {
	ToComputer bool
	Card       int
}

// View is what the player can see.
type View struct {
	Player []int
	// Computer is empty until the round is over.
	Computer      []int
	ComputerCards int
	Over          bool
	// Outcome is set when the round is over.
	Outcome Outcome
}

// Game is one round.
type Game struct {
	table decks.Table
	stood bool
}

// New deals a round from a deck whose top card comes first.
func New(deck []int) *Game {
	g := &Game{table: decks.Deal(deck, 2)}
	if decks.Sum(g.table.Player) == Limit {
		g.Answer(false)
	}
	return g
}

// Shuffled deals a round from a newly shuffled deck.
func Shuffled(r *rand.Rand) *Game {
	deck := decks.New()
	shuffle.Deck(deck, r)
	return New(deck)
}

// Over reports whether the round has ended. Until then it is the player's turn.
func (g *Game) Over() bool {
	return g.stood || g.bust()
}

func (g *Game) bust() bool {
	return decks.Sum(g.table.Player) > Limit || decks.Sum(g.table.Computer) > Limit
}

// Answer plays the player's turn, and the computer's turns that follow it.
// It does nothing once the round is over.
func (g *Game) Answer(take bool) []Event {
	if g.Over() {
		return nil
	}
	var events []Event
	if take {
		card := g.draw()
		g.table.Player = decks.With(g.table.Player, card)
		events = append(events, Event{Card: card})
	}
	g.stood = !take || decks.Sum(g.table.Player) == Limit
	for !g.bust() && ComputerTakes(g.table.Computer) {
		g.table.Computer = decks.With(g.table.Computer, g.draw())
		events = append(events, Event{ToComputer: true})
		if !g.stood {
			break
		}
	}
	return events
}

func (g *Game) draw() int {
	card := g.table.Deck[0]
	g.table.Deck = g.table.Deck[1:]
	return card
}

// Legal returns what the player may do.
func (g *Game) Legal() []Move {
	if g.Over() {
		return nil
	}
	return []Move{Hit, Stand}
}

// Play is Answer for a Move. It refuses what Legal does not list.
func (g *Game) Play(m Move) ([]Event, error) {
	if !slices.Contains(g.Legal(), m) {
		return nil, ErrIllegal
	}
	return g.Answer(m == Hit), nil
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
		Player:        slices.Clone(g.table.Player),
		Computer:      slices.Clone(g.table.Computer),
		ComputerCards: len(g.table.Computer),
		Over:          g.Over(),
	}
	if v.Over {
		v.Outcome = Judge(v.Player, v.Computer)
	}
	return v
}
