// Given: the state of a round, and the part of it that a seat may see.

package matgo

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	capture "hanpan/solutions/37-capture"
	gostop "hanpan/solutions/39-gostop"
)

// TurnsEach is the number of turns that a player has in a round.
const TurnsEach = 10

// Phase is what a round is waiting for.
type Phase string

// The phases of a round.
const (
	Playing  Phase = "playing"  // a card, a shake, a bomb or a blank
	Picking  Phase = "picking"  // one of two matching floor cards
	Deciding Phase = "deciding" // go or stop
	Over     Phase = "over"
)

// Player is what everyone knows about a seat, besides its captured cards.
type Player struct {
	// Turns counts the turns that the player has finished.
	Turns                         int
	Blanks, Shakes, Bombs, Ppeoks int
	// AtGo is the base points at the latest go.
	Goes, AtGo int
	// Shown holds the cards that a shake has shown and that are still in hand.
	Shown flowers.Set
	// Side is the sum of the side payments that the player has received.
	Side int
}

// Public is the part of a round that both seats see.
type Public struct {
	capture.Table
	Rules   dealing.Rules
	Leader  dealing.Seat
	Carry   int
	Players [2]Player
	Phase   Phase
	// Turn is the seat that must move.
	Turn dealing.Seat
	// Pending holds the played and flipped cards while the phase is Picking.
	Pending capture.Turn
	// Result is set when the phase is Over.
	Result Result
}

// Game is one round with all its secrets. A copy can be played on without
// changing the original.
type Game struct {
	Public
	Hands [2]flowers.Set
	// Pile has its top card at the end.
	Pile []flowers.Card
}

// View is what one seat knows.
type View struct {
	Public
	Seat dealing.Seat
	Hand flowers.Set
	// OtherHand and Pile count cards.
	OtherHand, Pile int
	// Unseen holds the cards that may be in either of those two places.
	Unseen flowers.Set
}

// Legal returns what the seat on turn may do.
func (g *Game) Legal() []Move { return g.legal(g.Hands[g.Turn]) }

// Legal returns what the viewer may do: nothing when it is not their turn.
func (v *View) Legal() []Move {
	if v.Seat != v.Turn {
		return nil
	}
	return v.legal(v.Hand)
}

func (p *Public) legal(hand flowers.Set) []Move {
	switch p.Phase {
	case Playing:
		return Moves(hand, p.Floor, p.Players[p.Turn].Blanks)
	case Picking:
		var picks []Move
		for c := range p.Choice(p.Pending).All() {
			picks = append(picks, Move{Kind: Pick, Card: c})
		}
		return picks
	case Deciding:
		return []Move{{Kind: Go}, {Kind: Stop}}
	}
	return nil
}

// InPlay returns the cards that are played or flipped, and wait for a pick.
func (p *Public) InPlay() flowers.Set {
	if p.Phase != Picking {
		return 0
	}
	return (p.Pending.Played | p.Pending.Aside).With(p.Pending.Flipped)
}

// Bill returns what a seat would win by stopping now, and false if it has
// too few points.
func (p *Public) Bill(seat dealing.Seat) (gostop.Bill, bool) {
	player := p.Players[seat]
	return gostop.Settle(p.Captured[seat], p.Captured[seat.Other()], gostop.Stakes{
		Goes:   player.Goes,
		Shakes: player.Shakes + player.Bombs,
		Gobak:  p.Players[seat.Other()].Goes > 0,
		Carry:  p.Carry,
	})
}

// Gain returns what a seat has won in this round, side payments included. A
// loss is negative.
func (p *Public) Gain(seat dealing.Seat) int {
	side := p.Players[seat].Side - p.Players[seat.Other()].Side
	if p.Result.Winner == seat {
		return side + p.Result.Payout
	}
	return side - p.Result.Payout
}

// FourOfAMonth returns four cards of one month from the set, or no cards.
func FourOfAMonth(cards flowers.Set) flowers.Set {
	for month := 1; month <= 12; month++ {
		if four := flowers.OfMonth(month); cards&four == four {
			return four
		}
	}
	return 0
}
