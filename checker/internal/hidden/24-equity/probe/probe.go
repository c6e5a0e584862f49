// Package probe calls lesson 24.
package probe

import (
	"hanpan/checker/internal/probekit"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

// Loop ranges over the hands of Cards, and asks to stop at hand number Stop, if that is not 0.
type Loop struct {
	Cards []hwatu.Card
	Stop  int
}

// Yielded is every hand that was yielded, and the cards afterwards.
type Yielded struct {
	Hands []showdown.Hand
	Cards []hwatu.Card
}

// Hands calls the iterator by hand, so that going on too long is a result and not a panic.
func Hands(in Loop) Yielded {
	var hands []showdown.Hand
	equity.Hands(in.Cards)(func(h showdown.Hand) bool {
		hands = append(hands, h)
		return in.Stop == 0 || len(hands) < in.Stop
	})
	return Yielded{hands, in.Cards}
}

// Equity calls equity.Equity.
func Equity(h showdown.Hand) float64 { return equity.Equity(h) }

// Price is a payment and a pot.
type Price struct{ Cost, Pot int }

// PotOdds calls equity.PotOdds.
func PotOdds(in Price) float64 { return equity.PotOdds(in.Cost, in.Pot) }

// Spot is a decision to make Times times over, from one random source.
type Spot struct {
	Cards []hwatu.Card
	Round betting.Round
	Seed  uint64
	Times int
}

// Choose calls equity.Choose.
func Choose(in Spot) []betting.Action {
	r := probekit.Rand(in.Seed)
	actions := make([]betting.Action, in.Times)
	for i := range actions {
		view := equity.View{Cards: append([]hwatu.Card{}, in.Cards...), Round: in.Round.Clone()}
		actions[i] = equity.Choose(view, r)
	}
	return actions
}
