package probe

import (
	"hanpan/checker/internal/probekit"
	arrays "hanpan/solutions/03b-arrays"
)

// Run deals a row and tries each function on it.
func Run(env probekit.Env) error {
	cards := env.Rand.Perm(11)
	row := [3]int{cards[0] + 1, cards[1] + 1, cards[2] + 1}
	place, card := 1+env.Rand.IntN(len(row)), cards[3]+1
	env.Say("The row: {row}", row)
	env.Say("Its ends add up to {sum}", arrays.Ends(row))
	env.Say("Turned round: {row}", arrays.Reversed(row))
	env.Say("The card in place {place}: {card}", place, arrays.Pick(row, place))
	env.Say("With {card} in that place: {row}", card, arrays.Replace(row, place, card))
	return nil
}
