package probe

import (
	"hanpan/checker/internal/probekit"
	piles "hanpan/solutions/07c-piles"
)

// Run deals a hand, and shows which cards it could take without busting.
func Run(env probekit.Env) error {
	hand := []int{6 + env.Rand.IntN(5), 6 + env.Rand.IntN(5)}
	sum := hand[0] + hand[1]
	values := piles.Numbered(11)
	env.Say("Your hand: {hand} = {sum}", hand, sum)
	env.Say("Its last card: {card}", piles.Last(hand))
	env.Say("Tens in it: {tens}", piles.Count(hand, 10))
	env.Say("The next card is one of {values}", values)
	env.Say("You stay at 21 or under with {values}", piles.AtMost(values, 21-sum))
	return nil
}
