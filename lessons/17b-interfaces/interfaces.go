// Package interfaces compares ways of betting.
package interfaces

// bettor is any way of choosing bets.
type bettor interface {
	// TODO(task 1): list the methods Name and Bet.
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
	// TODO(task 2): return the name.
	return ""
}

// Bet returns the first bet, doubled once for each of the losses in a row.
func (d Doubler) Bet(losses int) int {
	// TODO(task 2): double d.First in a loop.
	return 0
}

// Gain returns the chips that b wins, less those that it loses. Rounds holds
// true for each round that is won.
func Gain(b bettor, rounds []bool) int {
	// TODO(task 3): ask b for a bet before each round.
	return 0
}

// Better returns the name of the bettor that gains more in the rounds, or of
// the first if they gain the same.
func Better(first, second bettor, rounds []bool) string {
	// TODO(task 4): compare the two gains.
	return ""
}
