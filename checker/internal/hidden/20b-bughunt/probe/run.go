package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	bughunt "hanpan/solutions/20b-bughunt"
)

// Run plays twelve rounds in which the higher kkeut wins.
func Run(env probekit.Env) error {
	env.Say("The higher kkeut wins, and the computer wins a tie.\n\nYou      kkeut    Computer kkeut")
	var rounds []bool
	for range 12 {
		deck := hwatu.Deck()
		env.Rand.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		yours, theirs := bughunt.Kkeut(deck[0].Month, deck[1].Month), bughunt.Kkeut(deck[2].Month, deck[3].Month)
		result := lang.Message("lost{#a round, in a table}")
		if yours > theirs {
			result = "won{#a round, in a table}"
		}
		rounds = append(rounds, yours > theirs)
		fmt.Fprintf(env.Out, "%3v %3v %6d    %3v %3v %6d    %s\n", deck[0], deck[1], yours, deck[2], deck[3], theirs, result)
	}
	env.Say("\nYour longest streak: {streak}", bughunt.LongestStreak(rounds))
	return nil
}
