// Given: the simple game, one move at a time.

package ranks

import (
	"fmt"
	"math/rand/v2"

	hwatu "hanpan/lessons/20-hwatu"
)

// Move is a step of a round.
type Move string

// A round is dealt, and then shown.
const (
	Deal Move = "deal"
	Show Move = "show"
)

// Event is one line of news about the game.
type Event string

// The news that a move can bring.
const (
	Dealt Event = "The cards are dealt."
	Won   Event = "You win."
	Lost  Event = "The computer wins."
	Drawn Event = "A draw."
)

// View is what the player can see. The computer's cards are zero until they are shown.
type View struct {
	Player, Computer [2]hwatu.Card
	Tally            Tally
}

// Game is a run of rounds against the computer.
type Game struct {
	r     *rand.Rand
	next  Move
	table View
}

// NewGame returns a game that waits for its first deal.
func NewGame(r *rand.Rand) *Game {
	return &Game{r: r, next: Deal}
}

// Legal returns the one move that comes next.
func (g *Game) Legal() []Move { return []Move{g.next} }

// Play makes a legal move. It refuses any other and changes nothing.
func (g *Game) Play(m Move) ([]Event, error) {
	if m != g.next {
		return nil, fmt.Errorf("cannot %s now: %s comes next", m, g.next)
	}
	if m == Show {
		g.next = Deal
		return []Event{g.show()}, nil
	}
	cards := hwatu.DealByShuffle(g.r, 4)
	g.table.Player, g.table.Computer = [2]hwatu.Card(cards[:2]), [2]hwatu.Card(cards[2:])
	g.next = Show
	return []Event{Dealt}, nil
}

func (g *Game) show() Event {
	before, tally := g.table.Tally, &g.table.Tally
	tally.Add(ScoreCards(g.table.Player), ScoreCards(g.table.Computer))
	switch {
	case tally.Wins > before.Wins:
		return Won
	case tally.Losses > before.Losses:
		return Lost
	}
	return Drawn
}

// View returns what the player can see.
func (g *Game) View() View {
	v := g.table
	if g.next == Show {
		v.Computer = [2]hwatu.Card{}
	}
	return v
}

// Peek returns the computer's cards even while they lie face down, for an onlooker.
func (g *Game) Peek() [2]hwatu.Card { return g.table.Computer }

// ScoreCards returns the score of two cards, by their months alone.
func ScoreCards(hand [2]hwatu.Card) int { return Score(hand[0].Month, hand[1].Month) }
