// Given: a match of many rounds.

package matgo

import (
	"fmt"
	"math/rand/v2"

	dealing "hanpan/lessons/36-dealing"
)

// Standing is what one round hands on to the next.
type Standing struct {
	Leader dealing.Seat
	Carry  int
	// Balance is each seat's winnings. The two add up to 0.
	Balance [2]int
}

// Stage is how far a match's current round has come.
type Stage string

// A round goes through the stages in this order, and then waits again.
const (
	Waiting Stage = "waiting"
	Dealing Stage = "dealing"
	Running Stage = "running"
)

// Match deals rounds and keeps the balance. Seat 0 leads the first round.
type Match struct {
	Standing
	Rules dealing.Rules
	Stage Stage
	// Rounds counts the finished rounds. A new deal is not one.
	Rounds int
	// Deal and Game are the latest ones. Game is nil during a deal, and both
	// are nil before the first.
	Deal *dealing.Deal
	Game *Game
	// History holds every move of the match, for [Replay].
	History []Move

	shuffler *rand.Rand
}

// NewMatch returns a match that is waiting for its first deal. Give bots
// another random source than r, so that the deals depend on the seed alone.
func NewMatch(rules dealing.Rules, r *rand.Rand) *Match {
	return &Match{Standing: Standing{Carry: 1}, Rules: rules, Stage: Waiting, shuffler: r}
}

// Advance begins a deal at step 0, does its next step, or after its last
// step starts the round. If the deal decides the round, the match is waiting
// again. While a round is running, Advance does nothing.
func (m *Match) Advance() {
	switch {
	case m.Stage == Running:
	case m.Stage == Waiting:
		m.Deal = dealing.New(m.Rules, m.Leader, dealing.Shuffled(m.shuffler))
		m.Stage, m.Game = Dealing, nil
	case !m.Deal.Done():
		m.Deal.Advance()
	default:
		m.Stage, m.Game = Running, Start(m.Deal, m.Carry)
		m.closeIfOver()
	}
}

// DealAll does a whole deal at once, or the rest of one, and starts the round.
func (m *Match) DealAll() {
	m.Advance()
	for m.Stage == Dealing {
		m.Advance()
	}
}

// Play makes a move in the running round, and keeps the standing up to date.
func (m *Match) Play(move Move) ([]Event, error) {
	if m.Stage != Running {
		return nil, fmt.Errorf("%w: no round is running", ErrIllegal)
	}
	events, err := m.Game.Play(move)
	if err != nil {
		return nil, err
	}
	m.History = append(m.History, move)
	for _, e := range events {
		if e.Kind == Earned {
			m.Balance[e.Seat] += e.Amount
			m.Balance[e.Seat.Other()] -= e.Amount
		}
	}
	m.closeIfOver()
	return events, nil
}

func (m *Match) closeIfOver() {
	if m.Game.Phase != Over {
		return
	}
	m.Stage = Waiting
	m.Record(m.Game.Result)
	if m.Game.Result.Ending != Redeal {
		m.Rounds++
	}
}

// Replay returns the match as it stood after the last of the moves. r must
// be a new source with the seed that the match had.
func Replay(rules dealing.Rules, r *rand.Rand, moves []Move) (*Match, error) {
	m := NewMatch(rules, r)
	for i, move := range moves {
		for m.Stage != Running {
			m.DealAll()
		}
		if _, err := m.Play(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return m, nil
}
