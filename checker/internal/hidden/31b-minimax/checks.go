// Package minimax holds the hidden tests of lesson 31b.
package minimax

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/31b-minimax/probe"
	"hanpan/checker/internal/judge"
	minimax "hanpan/solutions/31b-minimax"
)

const largestPile = 14

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	value := judge.Call(probe.Value, func(pile int) string { return fmt.Sprintf("Value(%d)", pile) })
	bestTake := judge.Call(probe.BestTake, func(pile int) string { return fmt.Sprintf("BestTake(%d)", pile) })
	search := judge.Call(probe.Search, func(in probe.Look) string { return fmt.Sprintf("Search(%d, %d)", in.Pile, in.Depth) })

	return []judge.Check{
		value.Table(1, "value-table", "The value is for the player on turn", []judge.Case[int, int]{
			{In: 0, Want: minimax.Loss, Why: "The other player has taken the last stone."},
			{In: 1, Want: minimax.Win, Why: "The player on turn takes the last stone."},
			{In: 2, Want: minimax.Win, Why: "Taking both wins, and one winning move is enough."},
			{In: 3, Want: minimax.Loss, Why: "Either take leaves a pile that the other player wins."},
			{In: 4, Want: minimax.Win, Why: "Taking one leaves 3, which the other player loses."},
		}),
		value.Compare(1, "value-compare", "Every pile has its value", piles),

		bestTake.Table(2, "best-take-table", "A winning take is chosen, or else 1", []judge.Case[int, int]{
			{In: 1, Want: 1, Why: "There is only one stone to take."},
			{In: 2, Want: 2, Why: "Taking both wins at once."},
			{In: 4, Want: 1, Why: "That leaves 3, which the other player loses."},
			{In: 5, Want: 2, Why: "That leaves 3, which the other player loses."},
			{In: 6, Want: 1, Why: "No take wins, so the bot takes 1."},
		}),
		bestTake.Compare(2, "best-take-compare", "Every pile has its best take", piles),

		search.Table(3, "search-table", "A search sees exactly as far as its depth", []judge.Case[probe.Look, int]{
			{In: probe.Look{}, Want: minimax.Loss, Why: "An empty pile is a loss, at any depth."},
			{In: probe.Look{Pile: 1}, Want: minimax.Unknown, Why: "At depth 0, no move is tried."},
			{In: probe.Look{Pile: 2, Depth: 1}, Want: minimax.Win, Why: "One move takes both stones."},
			{In: probe.Look{Pile: 3, Depth: 2}, Want: minimax.Loss, Why: "After either take, the second move ends the game."},
			{In: probe.Look{Pile: 4, Depth: 2}, Want: minimax.Unknown, Why: "The win takes three moves."},
			{In: probe.Look{Pile: 4, Depth: 3}, Want: minimax.Win, Why: "The win takes three moves."},
		}),
		search.Compare(3, "search-compare", "Every pile is searched to every depth", func(*rand.Rand) (inputs []probe.Look) {
			for pile := range largestPile {
				for depth := range pile + 2 {
					inputs = append(inputs, probe.Look{Pile: pile, Depth: depth})
				}
			}
			return inputs
		}),
	}
}

func piles(*rand.Rand) (all []int) {
	for pile := 1; pile <= largestPile; pile++ {
		all = append(all, pile)
	}
	return all
}
