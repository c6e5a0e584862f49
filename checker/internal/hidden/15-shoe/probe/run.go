package probe

import (
	"strings"

	"hanpan/checker/internal/probekit"
	cards "hanpan/solutions/12-cards"
	shoe "hanpan/solutions/15-shoe"
)

// Run deals rounds from a shoe of one deck, and draws the stock as it shrinks.
func Run(env probekit.Env) error {
	const perRound = 8
	if !shoeReady(env) {
		return nil
	}
	s := shoe.New(1, env.Rand)
	showStock := func() {
		env.Say("Stock {left:2d}  {bar}", s.Left(), strings.Repeat("|", min(max(s.Left(), 0), cards.PerDeck)))
		if s.PastCut() {
			env.Say("Past the cut card: a dealer would reshuffle now.")
		}
	}
	env.Say("A shoe of one deck. Deal on past the cut card to see it run empty.\n")
	showStock()
	for answer := range env.Answers("\nEnter deals a round, r reshuffles, q quits: ") {
		switch strings.ToLower(answer) {
		case "r":
			s.Reshuffle()
		case "":
			var round []cards.Card
			for range perRound {
				if s.Left() == 0 {
					env.Say("The stock is empty, so the discards become the stock.")
				}
				round = append(round, s.Draw())
			}
			s.Sweep()
			env.Say("Dealt     {names}", cards.Names(round))
		}
		showStock()
	}
	return nil
}

func shoeReady(env probekit.Env) bool {
	s := shoe.New(1, probekit.Rand(1))
	if !probekit.Ready(env, 1, "Left() of a new shoe of one deck", s.Left(), 52) {
		return false
	}
	for range 40 {
		s.Draw()
	}
	if !probekit.Ready(env, 2, "Left() after 40 draws from one deck", s.Left(), 12) ||
		!probekit.Ready(env, 3, "whether Draw finds a card after 52 draws and a Sweep", refills(), true) ||
		!probekit.Ready(env, 4, "PastCut() after 40 draws from one deck", s.PastCut(), true) {
		return false
	}
	s.Reshuffle()
	return probekit.Ready(env, 4, "Left() after a Reshuffle of one deck", s.Left(), 52)
}

// refills recovers, because Draw panics on an empty stock until task 3 is done.
func refills() (ok bool) {
	defer func() { _ = recover() }()
	s := shoe.New(1, probekit.Rand(1))
	for range cards.PerDeck {
		s.Draw()
	}
	s.Sweep()
	s.Draw()
	return s.Left() > 0
}
