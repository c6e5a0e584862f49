// Positions and the standard library, where the solution appends.
package decks

import "slices"

func New() []int {
	deck := make([]int, 52)
	for i := range deck {
		deck[i] = min(i%13+1, 10)
		if i%13 == 12 {
			deck[i] = 11
		}
	}
	return deck
}

func Sum(hand []int) int {
	if len(hand) == 0 {
		return 0
	}
	return hand[0] + Sum(hand[1:])
}

func With(hand []int, card int) []int { return slices.Concat(hand, []int{card}) }

func Deal(deck []int, each int) Table {
	table := Table{Player: make([]int, each), Computer: make([]int, each), Deck: slices.Clone(deck[2*each:])}
	for i := range each {
		table.Player[i], table.Computer[i] = deck[2*i], deck[2*i+1]
	}
	return table
}
