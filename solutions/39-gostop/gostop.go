// Package gostop decides when a round of matgo may stop, and what it pays.
package gostop

import (
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

// After returns what follows a turn that ends with the given base points.
// atGo is what the player had at their latest go, or 0 before any.
func After(base, atGo int, lastTurn bool) Next {
	switch {
	case base < Target || base <= atGo:
		return PlayOn
	case lastTurn:
		return MustStop
	}
	return Choose
}

// WithGoes returns the base points as the winner's goes raise them.
func WithGoes(base, goes int) int {
	return (base + goes) << max(0, goes-2)
}

// Judge returns the penalties that the two players' cards bring about.
func Judge(winner, loser scoring.Score) Penalties {
	return Penalties{
		Pibak:    winner.Points.Pi != 0 && loser.PiWorth >= 1 && loser.PiWorth <= 7,
		Gwangbak: winner.Points.Gwang != 0 && loser.Gwangs == 0,
		Meongtta: winner.Yeols >= 7,
	}
}

// Payout returns what the loser pays.
func (b Bill) Payout() int {
	payout := WithGoes(b.Base(), b.Goes) << b.Shakes
	for _, doubles := range []bool{b.Pibak, b.Gwangbak, b.Meongtta, b.Gobak} {
		if doubles {
			payout *= 2
		}
	}
	return payout * b.Carry
}

// Settle returns the bill, with the winner's cup where it pays most. If the
// winner cannot reach the target, it returns the zero Bill and false.
func Settle(winner, loser flowers.Set, stakes Stakes) (Bill, bool) {
	var best Bill
	for _, cupAsPi := range []bool{false, true} {
		bill := billFor(scoring.Count(winner, cupAsPi), loser, stakes)
		if bill.Base() >= Target && bill.Payout() > best.Payout() {
			best = bill
		}
	}
	return best, best.Base() >= Target
}
