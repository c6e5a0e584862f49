// Package hands gives a hand, and a deal of two hands, a type of its own.
package hands

import (
	compare "hanpan/solutions/02-compare"
	pairs "hanpan/solutions/03-pairs"
)

// Hand is the two numbers that one side holds.
type Hand [2]int

// Deal is the two hands of one round.
type Deal struct {
	Player   Hand
	Computer Hand
}

// Reason returns the rule that decides the deal.
func (d Deal) Reason() string {
	return pairs.Reason(d.Player[0], d.Player[1], d.Computer[0], d.Computer[1])
}

// Sum returns the sum of the hand's two numbers.
func (h Hand) Sum() int {
	return h[0] + h[1]
}

// IsPair reports whether the hand's two numbers are equal.
func (h Hand) IsPair() bool {
	return pairs.IsPair(h[0], h[1])
}

// Result returns who wins the deal.
func (d Deal) Result() compare.Result {
	return pairs.Judge(d.Player[0], d.Player[1], d.Computer[0], d.Computer[1])
}

// Swapped returns the deal in which the two sides have changed hands.
func (d Deal) Swapped() Deal {
	return Deal{Player: d.Computer, Computer: d.Player}
}
