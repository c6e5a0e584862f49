// Package twocard is two-card by the house rules of an exam.
package twocard

const (
	highest = 26 // rule: 16..25
	lucky   = 9  // rule: 10..15
	bonus   = 2  // rule: 3..14
	margin  = 1  // rule: 2..7
)

// Hand is two cards.
type Hand [2]int

// Result is how a round ends.
type Result int

// The three results.
const (
	Draw Result = iota
	PlayerWins
	ComputerWins
)

// Sum returns what the hand is worth.
func (h Hand) Sum() int {
	// TODO(task 1): add up what the cards are worth, and double a pair.
	sum := worth(h[0]) + worth(h[1])
	if h[0] == h[1] {
		return 2 * sum
	}
	return sum
}

func worth(card int) int {
	switch card {
	case highest:
		return 0
	case lucky:
		return card + bonus
	default:
		return card
	}
}

// Judge returns the result of a round.
func Judge(player, computer Hand) Result {
	// TODO(task 2): compare the sums, and then look for the lucky card.
	lead := player.Sum() - computer.Sum()
	switch {
	case lead >= margin:
		return PlayerWins
	case lead <= -margin:
		return ComputerWins
	case isLucky(player) == isLucky(computer):
		return Draw
	case isLucky(player):
		return PlayerWins
	default:
		return ComputerWins
	}
}

func isLucky(h Hand) bool {
	return h[0] == lucky || h[1] == lucky
}

// Net returns what the player gains in a round, which is below 0 after a loss.
func Net(player, computer Hand, bet int) int {
	// TODO(task 3): judge the round, and pay it.
	switch Judge(player, computer) {
	case PlayerWins:
		return bet + (player.Sum()-computer.Sum())/margin*bonus
	case ComputerWins:
		return -bet
	default:
		return 0
	}
}

// Chance returns the percentage of the computer's hands that the player's beats.
func Chance(player Hand) float64 {
	// TODO(task 4): judge the hand against every other.
	wins := 0
	for a := 1; a <= highest; a++ {
		for b := 1; b <= highest; b++ {
			if Judge(player, Hand{a, b}) == PlayerWins {
				wins++
			}
		}
	}
	return 100 * float64(wins) / (highest * highest)
}
