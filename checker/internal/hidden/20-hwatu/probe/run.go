package probe

import (
	"strconv"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
)

// Run deals in three ways, of which the first may deal a card twice.
func Run(env probekit.Env) error {
	_, found := hwatu.Repeated(hwatu.Cards("3G 3G"))
	if !probekit.Ready(env, 1, "whether Repeated finds a card in 3G 3G", found, true) ||
		!probekit.Ready(env, 2, "the number of cards Without 3G", len(hwatu.Without(hwatu.Cards("3G"))), 19) ||
		!probekit.Ready(env, 3, lang.Literal("len(DealByRedraw(r, 4))"), len(hwatu.DealByRedraw(env.Rand, 4)), 4) ||
		!probekit.Ready(env, 4, lang.Literal("len(DealByShuffle(r, 4))"), len(hwatu.DealByShuffle(env.Rand, 4)), 4) {
		return nil
	}
	env.Say("Three ways to deal. The careless one picks each card from the whole\ndeck, and never looks at what it has dealt. The other two are yours.")
	n := 6
	dealThreeWays(env, n)
	for answer := range env.Answers("\nEnter deals again. Or type how many cards, or q: ") {
		if typed, err := strconv.Atoi(answer); err == nil && typed >= 0 && typed <= 20 {
			n = typed
		} else if answer != "" {
			env.Say("Please type a number from 0 to 20.")
			continue
		}
		dealThreeWays(env, n)
	}
	return nil
}

func dealThreeWays(env probekit.Env, n int) {
	show := func(way lang.Message, cards []hwatu.Card) {
		env.Say("\n{way:-14s} {cards}", way, cards)
		if card, found := hwatu.Repeated(cards); found {
			env.Say("  repeated     {card}", card)
		}
		env.Say("  not dealt    {cards}", hwatu.Without(cards))
	}
	deck := hwatu.Deck()
	var careless []hwatu.Card
	for range n {
		careless = append(careless, deck[env.Rand.IntN(len(deck))])
	}
	show("careless", careless)
	show(lang.Literal("DealByRedraw"), hwatu.DealByRedraw(env.Rand, n))
	show(lang.Literal("DealByShuffle"), hwatu.DealByShuffle(env.Rand, n))
}
