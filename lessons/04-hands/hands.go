// Package hands gives a hand, and a deal of two hands, a type of its own.
package hands

import (
	compare "hanpan/lessons/02-compare"
	pairs "hanpan/lessons/03-pairs"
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
	// TODO(task 1): add the hand's two numbers.
	return 0
}

// IsPair reports whether the hand's two numbers are equal.
func (h Hand) IsPair() bool {
	// TODO(task 2): compare the hand's two numbers.
	return false
}

// Result returns who wins the deal.
func (d Deal) Result() compare.Result {
	// TODO(task 3): let pairs.Judge decide.
	return compare.Draw
}

// Swapped returns the deal in which the two sides have changed hands.
func (d Deal) Swapped() Deal {
	// TODO(task 4): return a new Deal.
	return d
}
