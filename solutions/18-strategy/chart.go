// Given: the chart itself, and a rival player. Read it, but do not change it.

package strategy

import (
	"fmt"
	"strings"

	blackjack "hanpan/solutions/17-blackjack"
)

// Kind is one of the chart's three parts.
type Kind int

// The kinds of hand.
const (
	Hard Kind = iota
	Soft
	Pair
)

// String returns the kind's name in lower case.
func (k Kind) String() string {
	switch k {
	case Hard:
		return "hard"
	case Soft:
		return "soft"
	case Pair:
		return "pair"
	}
	return fmt.Sprintf("Kind(%d)", int(k))
}

// Cell is a place in the chart.
type Cell struct {
	Kind Kind
	// Value is the hand's total, or for a pair the value of one of its cards.
	Value int
	// Up is the value of the dealer's upcard. An ace is 1, here and in a pair.
	Up int
}

// Advice is the best move, and the one to make if that is not allowed.
type Advice struct {
	First, Else blackjack.Move
}

// Basic returns basic strategy for four to eight decks. With h17 it is the
// chart for a dealer who hits a soft 17.
func Basic(h17 bool) Chart {
	rows := []struct {
		codes     string
		kind      Kind
		low, high int
	}{
		// 2  3  4  5  6  7  8  9  10 A
		{" H  H  H  H  H  H  H  H  H  H ", Hard, 4, 8},
		{" H  Dh Dh Dh Dh H  H  H  H  H ", Hard, 9, 9},
		{" Dh Dh Dh Dh Dh Dh Dh Dh H  H ", Hard, 10, 10},
		{" Dh Dh Dh Dh Dh Dh Dh Dh Dh H ", Hard, 11, 11},
		{" H  H  S  S  S  H  H  H  H  H ", Hard, 12, 12},
		{" S  S  S  S  S  H  H  H  H  H ", Hard, 13, 14},
		{" S  S  S  S  S  H  H  H  Rh H ", Hard, 15, 15},
		{" S  S  S  S  S  H  H  Rh Rh Rh", Hard, 16, 16},
		{" S  S  S  S  S  S  S  S  S  S ", Hard, 17, 21},
		{" H  H  H  H  H  H  H  H  H  H ", Soft, 12, 12},
		{" H  H  H  Dh Dh H  H  H  H  H ", Soft, 13, 14},
		{" H  H  Dh Dh Dh H  H  H  H  H ", Soft, 15, 16},
		{" H  Dh Dh Dh Dh H  H  H  H  H ", Soft, 17, 17},
		{" S  Ds Ds Ds Ds S  S  H  H  H ", Soft, 18, 18},
		{" S  S  S  S  S  S  S  S  S  S ", Soft, 19, 21},
		{" P  P  P  P  P  P  P  P  P  P ", Pair, 1, 1},
		{" P  P  P  P  P  P  H  H  H  H ", Pair, 2, 3},
		{" H  H  H  P  P  H  H  H  H  H ", Pair, 4, 4},
		{" Dh Dh Dh Dh Dh Dh Dh Dh H  H ", Pair, 5, 5},
		{" P  P  P  P  P  H  H  H  H  H ", Pair, 6, 6},
		{" P  P  P  P  P  P  H  H  H  H ", Pair, 7, 7},
		{" P  P  P  P  P  P  P  P  P  P ", Pair, 8, 8},
		{" P  P  P  P  P  S  P  P  S  S ", Pair, 9, 9},
		{" S  S  S  S  S  S  S  S  S  S ", Pair, 10, 10},
	}
	ups := []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 1}
	legend := map[string]Advice{
		"H":  {blackjack.Hit, blackjack.Hit},
		"S":  {blackjack.Stand, blackjack.Stand},
		"P":  {blackjack.Split, blackjack.Split},
		"Dh": {blackjack.Double, blackjack.Hit},
		"Ds": {blackjack.Double, blackjack.Stand},
		"Rh": {blackjack.Surrender, blackjack.Hit},
		"Rs": {blackjack.Surrender, blackjack.Stand},
		"Rp": {blackjack.Surrender, blackjack.Split},
	}
	chart := Chart{}
	for _, row := range rows {
		for column, code := range strings.Fields(row.codes) {
			for value := row.low; value <= row.high; value++ {
				chart[Cell{row.kind, value, ups[column]}] = legend[code]
			}
		}
	}
	if !h17 {
		return chart
	}
	return chart.With(Chart{
		{Hard, 11, 1}: legend["Dh"],
		{Hard, 15, 1}: legend["Rh"],
		{Hard, 17, 1}: legend["Rs"],
		{Soft, 18, 2}: legend["Ds"],
		{Soft, 19, 6}: legend["Ds"],
		{Pair, 8, 1}:  legend["Rp"],
	})
}

// Mimic is a player who copies the dealer: it hits under 17, and never
// doubles, splits or surrenders.
type Mimic struct{}

// Decide makes a Mimic a blackjack.Player.
func (Mimic) Decide(t blackjack.Turn) blackjack.Move {
	if blackjack.DealerHits(t.Cards, false) {
		return blackjack.Hit
	}
	return blackjack.Stand
}

// Advise returns basic strategy's move in a round that is under way. It
// declines insurance, which loses in the long run.
func Advise(v blackjack.View) blackjack.Move {
	if v.Phase == blackjack.Insuring {
		return blackjack.Decline
	}
	return Basic(v.Rules.H17).Decide(v.Turn)
}
