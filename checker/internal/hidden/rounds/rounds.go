// Package rounds makes and shows betting rounds for the seotda lessons' hidden tests.
package rounds

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/internal/lang"
	betting "hanpan/solutions/23-betting"
)

// After returns a round with an ante of 100, once the actions have been played.
func After(stacks []int, actions ...betting.Action) betting.Round {
	round := betting.NewRound(100, stacks...)
	for _, a := range actions {
		if _, err := round.Play(a); err != nil {
			panic(err)
		}
	}
	return *round
}

// Random returns every position of some hands that are played at random, with
// odd antes and short stacks among them. Some of the rounds are over.
func Random(r *rand.Rand, hands int) []betting.Round {
	var all []betting.Round
	for i := range hands {
		ante := []int{100, 100, 25}[r.IntN(3)]
		stacks := make([]int, 2+i%4)
		for seat := range stacks {
			stacks[seat] = ante + []int{130, 900, 5000, 5000, 5000}[r.IntN(5)]
		}
		round := betting.NewRound(ante, stacks...)
		for range 2 {
			round.Restart(r.IntN(len(stacks)))
			all = append(all, *round.Clone())
			for !round.Over() {
				legal := round.Legal()
				if _, err := round.Play(legal[r.IntN(len(legal))]); err != nil {
					panic(err)
				}
				all = append(all, *round.Clone())
			}
		}
	}
	return all
}

// Show returns a round as a small table.
func Show(r betting.Round) string {
	lines := []string{fmt.Sprintf("  Pot %d, Ante %d, Limit %d, Turn %d, Raises %d", r.Pot, r.Ante, r.Limit, r.Turn, r.Raises)}
	for i, s := range r.Seats {
		line := lang.Text("  seat {seat}: Chips {chips}, Bet {bet}, Last {last:q}", i, s.Chips, s.Bet, s.Last)
		if s.Folded {
			line += ", Folded"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
