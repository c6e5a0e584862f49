// Package blackjack is blackjack by the house rules of an exam.
package blackjack

import "errors"

const (
	limit   = 21 // rule: 22..31
	picture = 10 // rule: 11..18
	gap     = 4  // rule: 2..9
	full    = 22 // rule: 4..7
	strong  = limit - gap
)

// Card is a rank, from 1 to 13.
type Card int

// The cards that have names. The others are the numbers 2 to 10.
const (
	Ace   Card = 1
	Jack  Card = 11
	Queen Card = 12
	King  Card = 13
)

// Shoe holds how many of each card are left.
type Shoe map[Card]int

// ErrEmpty means that the dealer needs a card, and there is none.
var ErrEmpty = errors.New("the pile has run out")

// Total returns the best total of the hand, and whether an ace counts 11 in it.
func Total(hand []Card) (total int, soft bool) {
	// TODO(task 1): add up the cards, and then see whether an ace can count 11.
	total = hardTotal(hand)
	for _, card := range hand {
		if card == Ace && total+10 <= limit {
			return total + 10, true
		}
	}
	return total, false
}

// hardTotal counts every ace as 1.
func hardTotal(hand []Card) int {
	total := 0
	for _, card := range hand {
		if card >= Jack {
			total += picture
		} else {
			total += int(card)
		}
	}
	return total
}

// Dealer returns the hand that the dealer draws from the front of the pile.
func Dealer(pile []Card) ([]Card, error) {
	// TODO(task 2): draw until the hand is strong or full.
	var hand []Card
	for _, card := range pile {
		hand = append(hand, card)
		if total, _ := Total(hand); total >= strong || len(hand) == full {
			return hand, nil
		}
	}
	return nil, ErrEmpty
}

// Net returns what the player gains, which is below 0 after a loss.
func Net(player, dealer []Card, bet int) int {
	// TODO(task 3): go through the four rules in their order.
	mine, _ := Total(player)
	theirs, _ := Total(dealer)
	win := bet
	if mine >= strong {
		win = 2 * bet
	}
	switch {
	case mine > limit:
		return -bet
	case len(player) >= full || theirs > limit || mine > theirs:
		return win
	case mine == theirs:
		return 0
	default:
		return -bet
	}
}

// Safe returns how many of the shoe's cards the hand could take without being bust.
func (s Shoe) Safe(hand []Card) int {
	// TODO(task 4): try each card of the shoe.
	safe := 0
	for card, count := range s {
		if hardTotal(hand)+hardTotal([]Card{card}) <= limit {
			safe += count
		}
	}
	return safe
}
