// A second right answer: loops for the doublings, and a list of the allowed
// bills.
package gostop

import (
	"slices"

	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
)

func After(base, atGo int, lastTurn bool) Next {
	if base > max(atGo, Target-1) {
		return map[bool]Next{false: Choose, true: MustStop}[lastTurn]
	}
	return PlayOn
}

func WithGoes(base, goes int) int {
	points := base + goes
	for n := 3; n <= goes; n++ {
		points *= 2
	}
	return points
}

func Judge(winner, loser scoring.Score) (p Penalties) {
	if winner.PiWorth >= 10 {
		p.Pibak = 0 < loser.PiWorth && loser.PiWorth < 8
	}
	p.Gwangbak = winner.Gwangs >= 3 && loser.Gwangs < 1
	p.Meongtta = winner.Yeols > 6
	return p
}

func (b Bill) Payout() int {
	one := map[bool]int{true: 1}
	return b.Carry * WithGoes(b.Base(), b.Goes) << (b.Shakes + one[b.Pibak] + one[b.Gwangbak] + one[b.Meongtta] + one[b.Gobak])
}

func Settle(winner, loser flowers.Set, stakes Stakes) (Bill, bool) {
	bills := []Bill{billFor(scoring.Count(winner, false), loser, stakes), billFor(scoring.Count(winner, true), loser, stakes)}
	bills = slices.DeleteFunc(bills, func(b Bill) bool { return b.Base() < Target })
	if len(bills) == 0 {
		return Bill{}, false
	}
	return slices.MaxFunc(bills, func(a, b Bill) int { return a.Payout() - b.Payout() }), true
}
