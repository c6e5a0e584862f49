// Package probe calls lesson 15.
package probe

import (
	"hanpan/checker/internal/probekit"
	cards "hanpan/solutions/12-cards"
	shoe "hanpan/solutions/15-shoe"
)

func Left(decks int) int { return shoe.New(decks, probekit.Rand(1)).Left() }

// Script is what is done to a new shoe.
type Script struct {
	Decks int
	Seed  uint64
	Steps []Step
}

// Step is some draws, and then the calls that are set.
type Step struct {
	Draws            int
	Sweep, Reshuffle bool
}

// State is what a step drew, and how it left the shoe.
type State struct {
	Drawn   []cards.Card
	Left    int
	PastCut bool
}

func follow(in Script, finish func(*shoe.Shoe, Step) (pastCut bool)) []State {
	s, states := shoe.New(in.Decks, probekit.Rand(in.Seed)), make([]State, len(in.Steps))
	for i, step := range in.Steps {
		for range step.Draws {
			states[i].Drawn = append(states[i].Drawn, s.Draw())
		}
		states[i].PastCut = finish(s, step)
		states[i].Left = s.Left()
	}
	return states
}

// Draws, Sweeps and Cuts each call only what their own task and earlier ones ask for.
func Draws(in Script) []State {
	return follow(in, func(*shoe.Shoe, Step) bool { return false })
}

func Sweeps(in Script) []State {
	return follow(in, func(s *shoe.Shoe, step Step) bool {
		if step.Sweep {
			s.Sweep()
		}
		return false
	})
}

func Cuts(in Script) []State {
	return follow(in, func(s *shoe.Shoe, step Step) bool {
		if step.Sweep {
			s.Sweep()
		}
		if step.Reshuffle {
			s.Reshuffle()
		}
		return s.PastCut()
	})
}

// Orders empties many shoes of one deck, and returns their cards at one byte each.
func Orders(seed uint64) string {
	var orders []byte
	r := probekit.Rand(seed)
	for range 1040 {
		s := shoe.New(1, r)
		for range cards.PerDeck {
			orders = append(orders, byte(s.Draw()))
		}
	}
	return string(orders)
}
