// Given: the statistics. You need not change them.

package edge

import (
	"math"

	payout "hanpan/lessons/16-payout"
)

// Tally sums up rounds with a first bet of one chip. It holds whole numbers
// only, so the order in which tallies are added cannot change the result.
type Tally struct {
	Rounds int
	// Net is the sum of the player's gains, and Squares that of their squares.
	Net     payout.Money
	Squares int64
}

// Gain returns the tally of one round.
func Gain(net payout.Money) Tally {
	return Tally{Rounds: 1, Net: net, Squares: int64(net * net)}
}

// Plus returns the two tallies together.
func (t Tally) Plus(other Tally) Tally {
	return Tally{Rounds: t.Rounds + other.Rounds, Net: t.Net + other.Net, Squares: t.Squares + other.Squares}
}

// Edge returns the player's mean loss, in percent of the first bet.
func (t Tally) Edge() float64 {
	if t.Rounds == 0 {
		return 0
	}
	return 100 * float64(-t.Net) / float64(payout.Chip) / float64(t.Rounds)
}

// Deviation returns the standard deviation of one round, in first bets.
func (t Tally) Deviation() float64 {
	if t.Rounds == 0 {
		return 0
	}
	mean, meanSquare := float64(t.Net)/float64(t.Rounds), float64(t.Squares)/float64(t.Rounds)
	return math.Sqrt(max(meanSquare-mean*mean, 0)) / float64(payout.Chip)
}

// StdErr returns the standard error of Edge: the true edge is within two of
// these of the measured one about 19 times in 20.
func (t Tally) StdErr() float64 {
	return 100 * t.Deviation() / math.Sqrt(float64(max(t.Rounds, 1)))
}
