package probe

import (
	"slices"

	"hanpan/checker/internal/probekit"
	decks "hanpan/solutions/08-decks"
)

// Run shows the deck, deals from it, and lets the player take cards.
func Run(env probekit.Env) error {
	deck := decks.New()
	if !probekit.Ready(env, 1, "len(New())", len(deck), 52) {
		return nil
	}
	env.Say("Your new deck:")
	for suit := range slices.Chunk(deck, 13) {
		env.Say("  {suit}", suit)
	}
	if !probekit.Ready(env, 2, "Sum([]int{10, 7})", decks.Sum([]int{10, 7}), 17) {
		return nil
	}
	env.Say("Its values add up to {sum}.", decks.Sum(deck))
	if !probekit.Ready(env, 3, "len(With([]int{10, 7}, 4))", len(decks.With([]int{10, 7}, 4)), 3) ||
		!probekit.Ready(env, 4, "len(Deal(New(), 2).Deck)", len(decks.Deal(decks.New(), 2).Deck), 48) {
		return nil
	}
	env.Say("\nGet closer to 21 than the computer, without going over.")
	for {
		env.Rand.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		if !takeCards(env, decks.Deal(deck, 2)) {
			return nil
		}
		if _, more := env.Ask("Enter deals again, q quits: "); !more {
			return nil
		}
	}
}

// takeCards plays one round, and returns false if the player leaves in it.
func takeCards(env probekit.Env, table decks.Table) bool {
	hand, others := table.Player, decks.Sum(table.Computer)
	env.Say("\nYou       {hand} = {sum}", hand, decks.Sum(hand))
	for rest := table.Deck; decks.Sum(hand) < 21 && len(rest) > 0; {
		answer, ok := env.Ask("Enter takes a card, s stops, q quits: ")
		if !ok {
			return false
		}
		if answer == "s" || answer == "S" {
			break
		}
		if answer == "" {
			hand, rest = decks.With(hand, rest[0]), rest[1:]
			env.Say("You       {hand} = {sum}", hand, decks.Sum(hand))
		}
	}
	env.Say("Computer  {hand} = {sum}", table.Computer, others)
	switch mine := decks.Sum(hand); {
	case mine > 21:
		env.Say("You went over 21, and lose.")
	case mine > others || others > 21:
		env.Say("You win.")
	case mine == others:
		env.Say("A draw.")
	default:
		env.Say("The computer wins.")
	}
	return true
}
