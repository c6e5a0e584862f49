// Package interfaces compares ways of betting.
package interfaces

// bettor is any way of choosing bets.
type bettor interface {
	Name() string
	Bet(losses int) int
}

// This line compiles only while Steady implements bettor.
var _ bettor = Steady{}

// Steady always bets the same.
type Steady struct {
	Chips int
}

// Name returns "steady".
func (s Steady) Name() string {
	return "steady"
}

// Bet returns the same bet after any number of losses in a row.
func (s Steady) Bet(losses int) int {
	return s.Chips
}

// Doubler doubles its bet after each loss, and starts again after a win.
type Doubler struct {
	First int
}

// Name returns "doubler".
func (d Doubler) Name() string {
	return "doubler"
}

// Bet returns the first bet, doubled once for each of the losses in a row.
func (d Doubler) Bet(losses int) int {
	bet := d.First
	for range losses {
		bet *= 2
	}
	return bet
}

// Gain returns the chips that b wins, less those that it loses. Rounds holds
// true for each round that is won.
func Gain(b bettor, rounds []bool) int {
	gain, losses := 0, 0
	for _, won := range rounds {
		bet := b.Bet(losses)
		if won {
			gain += bet
			losses = 0
		} else {
			gain -= bet
			losses++
		}
	}
	return gain
}

// Better returns the name of the bettor that gains more in the rounds, or of
// the first if they gain the same.
func Better(first, second bettor, rounds []bool) string {
	if Gain(second, rounds) > Gain(first, rounds) {
		return second.Name()
	}
	return first.Name()
}
