// Given: a match of the full game, one move at a time.

package seotda

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
)

// The size of the table, and the stakes in play chips.
const (
	MinSeats = 2
	MaxSeats = 5
	Ante     = 100
	Stack    = 10_000 // what each seat starts with
)

// Move is a betting action, or Deal.
type Move = betting.Action

// Deal starts the next hand, or gives new cards after a tie or a replay.
const Deal Move = "deal"

// Phase says what the match is waiting for.
type Phase int

// The phases of a match.
const (
	BetweenHands Phase = iota // Deal starts a hand
	Betting                   // the seat on turn acts
	Redealing                 // Deal goes on with the same pot
	Finished                  // only one seat can ante
)

// Game is a match of seotda.
type Game struct {
	// saved is the match as the latest hand began, and the moves since.
	saved Saved

	phase  Phase
	hand   int            // the number of the hand on the table
	leader int            // who leads that hand
	round  *betting.Round // the chips, the pot and who is still in
	hands  []showdown.Hand
	held   []int // how many cards of its hand each seat has received
	shown  bool  // whether those still in have turned their cards up
	tied   []int // the seats that go on after a tie
}

// NewGame returns a match that waits for its first deal. The seed decides every card.
func NewGame(seed uint64, seats int) (*Game, error) {
	if seats < MinSeats || seats > MaxSeats {
		return nil, fmt.Errorf("seotda is for %d to %d seats, not %d", MinSeats, MaxSeats, seats)
	}
	return start(Saved{Version: Version, Seed: seed, Hand: 1, Chips: slices.Repeat([]int{Stack}, seats)}), nil
}

// start returns the match as it stood before the first of s.Moves. s must be valid.
func start(s Saved) *Game {
	s.Chips, s.Moves = slices.Clone(s.Chips), nil
	g := &Game{saved: s}
	g.clearTable()
	g.awaitHand()
	return g
}

// clearTable takes the cards away, and seats everyone who can ante.
func (g *Game) clearTable() {
	g.hand, g.leader = g.saved.Hand, g.saved.Leader
	g.round = &betting.Round{Ante: Ante}
	for _, chips := range g.saved.Chips {
		g.round.Seats = append(g.round.Seats, betting.Seat{Chips: chips, Folded: chips < Ante})
	}
	g.hands = make([]showdown.Hand, len(g.saved.Chips))
	g.held = make([]int, len(g.saved.Chips))
}

// awaitHand waits for the next hand, if two seats can pay for one.
func (g *Game) awaitHand() {
	able := 0
	for _, chips := range g.saved.Chips {
		if chips >= Ante {
			able++
		}
	}
	g.phase = BetweenHands
	if able < MinSeats {
		g.phase = Finished
	}
}

// Phase returns what the match is waiting for.
func (g *Game) Phase() Phase { return g.phase }

// Turn returns the seat that acts next, while the phase is Betting.
func (g *Game) Turn() int { return g.round.Turn }

// Legal returns the moves that Play accepts now.
func (g *Game) Legal() []Move {
	switch g.phase {
	case Betting:
		return g.round.Legal()
	case Finished:
		return nil
	}
	return []Move{Deal}
}

// Play makes a legal move. It refuses any other and changes nothing.
func (g *Game) Play(m Move) ([]Event, error) {
	switch {
	case g.phase == Finished:
		return nil, errors.New("the match is over")
	case g.phase == Betting && m == Deal:
		return nil, errors.New("cannot deal during the betting")
	case g.phase != Betting && m != Deal:
		return nil, fmt.Errorf("cannot play %q before the deal", m)
	}

	var news Event
	if m == Deal {
		news = g.deal()
	} else {
		seat := g.Turn()
		paid, err := g.round.Play(m)
		if err != nil {
			return nil, err
		}
		news = Event{Kind: Acted, Seat: seat, Action: m, Chips: paid}
	}
	g.saved.Moves = append(g.saved.Moves, m)
	return append([]Event{news}, g.advance()...), nil
}

// deal gives one card from a fresh shuffle to each seat that plays.
func (g *Game) deal() Event {
	news := Event{Kind: DealtAgain}
	if g.phase == BetweenHands {
		g.clearTable()
		g.collectAntes()
		news = Event{Kind: Began, Number: g.hand}
	}
	cards := hwatu.DealByShuffle(g.source(forCards), 2*len(g.hands))
	for i := range g.hands {
		seat := &g.round.Seats[i]
		if g.tied != nil && !slices.Contains(g.tied, i) {
			seat.Folded = true
		}
		g.hands[i], g.held[i] = showdown.Hand(cards[2*i:]), 1
		if seat.Folded {
			g.held[i] = 0
		}
	}
	g.phase, g.shown, g.tied = Betting, false, nil
	g.round.Restart(g.leader)
	news.Chips = g.round.Pot
	return news
}

// collectAntes fills the pot, and caps the hand at the shortest stack.
func (g *Game) collectAntes() {
	var left []int
	for _, i := range g.round.StillIn() {
		g.round.Seats[i].Chips -= Ante
		g.round.Pot += Ante
		left = append(left, g.round.Seats[i].Chips)
	}
	g.round.Limit = slices.Min(left)
}

// advance does everything that needs no decision, up to the next move.
func (g *Game) advance() []Event {
	if !g.round.Over() {
		return nil
	}
	in := g.round.StillIn()
	if len(in) == 1 {
		return g.award(in[0], showdown.NoPower)
	}
	if g.held[in[0]] == 2 {
		return g.show(in)
	}
	for _, i := range in {
		g.held[i] = 2
	}
	g.round.Restart(g.leader)
	// The pot is read first, since an all-in lets advance pay it out.
	dealt := Event{Kind: DealtSecond, Chips: g.round.Pot}
	return append([]Event{dealt}, g.advance()...)
}

// show holds the showdown among the seats that are still in.
func (g *Game) show(in []int) []Event {
	var events []Event
	var hands []showdown.Hand
	for _, i := range in {
		hands = append(hands, g.hands[i])
		events = append(events, Event{Kind: Showed, Seat: i, Hand: g.hands[i]})
	}
	g.shown = true

	verdict := showdown.Judge(hands)
	if verdict.Result == showdown.Win {
		return append(events, g.award(in[verdict.Winners[0]], verdict.Power)...)
	}
	g.phase = Redealing
	if verdict.Result == showdown.Replay {
		return append(events, Event{Kind: Replayed, Power: verdict.Power})
	}
	for _, w := range verdict.Winners {
		g.tied = append(g.tied, in[w])
	}
	return append(events, Event{Kind: Tied, Seats: slices.Clone(g.tied)})
}

// award ends the hand. The winner takes the pot and leads the next one.
func (g *Game) award(winner int, power showdown.Power) []Event {
	events := []Event{{Kind: Won, Seat: winner, Chips: g.round.Pot, Power: power}}
	g.round.Seats[winner].Chips += g.round.Pot
	g.round.Pot = 0
	for i, seat := range g.round.Seats {
		if seat.Chips < Ante && g.saved.Chips[i] >= Ante {
			events = append(events, Event{Kind: Left, Seat: i})
		}
		g.saved.Chips[i] = seat.Chips
	}
	g.saved.Hand, g.saved.Leader, g.saved.Moves = g.hand+1, winner, nil
	g.awaitHand()
	return events
}

// The cards and the bots draw from different random sources.
const (
	forCards = iota
	forBots
)

// source returns random numbers that depend only on the seed and on how far
// the match has come, so that a resumed match goes on as it would have.
func (g *Game) source(purpose uint64) *rand.Rand {
	position := uint64(g.saved.Hand)<<20 + uint64(len(g.saved.Moves))
	return rand.New(rand.NewPCG(g.saved.Seed, 2*position+purpose))
}
