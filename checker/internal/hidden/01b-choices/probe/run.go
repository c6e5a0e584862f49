package probe

import (
	"hanpan/checker/internal/probekit"
	choices "hanpan/solutions/01b-choices"
)

// Run deals a hand and says how good it is.
func Run(env probekit.Env) error {
	a, b := 1+env.Rand.IntN(11), 1+env.Rand.IntN(11)
	env.Say("Your cards: {first} and {second}", a, b)
	env.Say("Higher card: {card}", choices.Higher(a, b))
	env.Say("Sum {sum}: {rating}", a+b, choices.Rate(a+b))
	env.Say("Prize in chips: {chips}", choices.Prize(a, b))
	return nil
}
