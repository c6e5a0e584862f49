package myseotda

import (
	"fmt"

	hwatu "hanpan/solutions/20-hwatu"
)

const (
	deckSize = 20
	topScore = 30
)

// A deal with each result, for the player.
const (
	winningDeal = "3G 3T 1G 2Y"
	losingDeal  = "7T 8Y 10Y 4T"
	drawnDeal   = "2T 6Y 5Y 3T"
)

type hand [2]hwatu.Card

// allHands returns the 190 hands, each in both orders.
func allHands() (hands []hand) {
	for _, a := range hwatu.Deck() {
		for _, b := range hwatu.Without([]hwatu.Card{a}) {
			hands = append(hands, hand{a, b})
		}
	}
	return hands
}

func (h hand) String() string { return h[0].String() + " " + h[1].String() }

// namedHands are in rising order, from a score of 15.
var namedHands = []struct {
	low, high int
	name      string
}{{4, 6, "se-ryuk"}, {4, 10, "jang-sa"}, {1, 10, "jang-pping"}, {1, 9, "gu-pping"}, {1, 4, "doksa"}, {1, 2, "alli"}}

func (h hand) rank() (score int, name string) {
	low, high := min(h[0].Month, h[1].Month), max(h[0].Month, h[1].Month)
	for i, named := range namedHands {
		if low == named.low && high == named.high {
			return 15 + i, named.name
		}
	}
	switch kkeut := (low + high) % 10; {
	case low == 10:
		return topScore, "jang-ttaeng"
	case low == high:
		return 20 + low, fmt.Sprint(low, "-ttaeng")
	case kkeut == 9:
		return kkeut, "gap-o"
	case kkeut == 0:
		return kkeut, "mangtong"
	default:
		return kkeut, fmt.Sprint(kkeut, "-kkeut")
	}
}

func (h hand) score() int {
	score, _ := h.rank()
	return score
}

// deal is the player's two cards, and then the computer's.
type deal [4]hwatu.Card

func dealOf(cards string) deal { return deal(hwatu.Cards(cards)) }

func (d deal) hands() (you, computer hand) { return hand(d[:2]), hand(d[2:]) }

func (d deal) String() string {
	you, computer := d.hands()
	return you.String() + " " + computer.String()
}

// winner returns the word that is due after Winner:.
func (d deal) winner() string {
	switch you, computer := d.hands(); {
	case you.score() > computer.score():
		return "you"
	case you.score() < computer.score():
		return "computer"
	}
	return "nobody"
}
