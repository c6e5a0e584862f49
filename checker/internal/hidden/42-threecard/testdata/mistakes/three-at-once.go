// Task 2: each seat takes three cards in a row. Deal one card at a time, round
// the table.
package threecard

import hwatu "hanpan/solutions/20-hwatu"

func New(deck []hwatu.Card, seats int) (*Table, error) {
	if seats < minSeats || seats > maxSeats {
		return nil, ErrSeats
	}
	if _, repeats := hwatu.Repeated(deck); repeats || len(deck) < dealt*seats {
		return nil, ErrDeck
	}
	held := map[int][]hwatu.Card{}
	for i, c := range deck[:dealt*seats] {
		held[i/dealt] = append(held[i/dealt], c)
	}
	return &Table{held: held}, nil
}
