package probe

import (
	"fmt"

	"hanpan/checker/internal/probekit"
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

// Run tries the student's cases on their Total, and then counts any hand.
func Run(env probekit.Env) error {
	seventeen, _ := totals.Total(cards.MustHand("8S 9H"))
	written := seventeen == 17
	env.Say("{text:-22s} {text2:-9s} {text3}", "", "your case", "your Total")
	for i, cases := range [][]totals.Case{totals.NoAce, totals.OneAce, totals.ManyAces} {
		env.Say("{value}, task {number}", []string{"NoAce", "OneAce", "ManyAces"}[i], i+1)
		if len(cases) == 0 {
			env.Say("  no cases yet")
		}
		for _, c := range cases {
			env.Say("  {hand:-20s} {inWords:-9s} {tryCase}", c.Hand, inWords(c.Total, c.Soft), tryCase(c, written))
		}
	}
	if !probekit.Ready(env, 4, "the total of 8S 9H", seventeen, 17) {
		return nil
	}
	for answer := range env.Answers("\nType a hand such as AS 6D 9C, or Enter for any hand, or q: ") {
		hand, err := cards.ParseHand(answer)
		if err != nil {
			env.Say("{err}. Names go from AS to KD, with spaces between them.", err)
			continue
		}
		if len(hand) == 0 {
			hand = aceAndThree(env)
		}
		for i := range hand {
			env.Say("  {describe}", totals.Describe(hand[:i+1]))
		}
	}
	return nil
}

func tryCase(c totals.Case, written bool) string {
	hand, err := cards.ParseHand(c.Hand)
	switch {
	case err != nil:
		return err.Error()
	case !written:
		return "not finished"
	}
	total, isSoft := totals.Total(hand)
	if total != c.Total || isSoft != c.Soft {
		return inWords(total, isSoft) + "  <- one of the two is wrong"
	}
	return inWords(total, isSoft)
}

func inWords(total int, soft bool) string {
	if soft {
		return fmt.Sprintf("soft %d", total)
	}
	return fmt.Sprintf("hard %d", total)
}

// aceAndThree starts with an ace, as few random hands would show it drop to 1.
func aceAndThree(env probekit.Env) []cards.Card {
	hand := []cards.Card{cards.New(cards.Ace, cards.Spades)}
	for _, n := range env.Rand.Perm(cards.PerDeck - 1)[:3] {
		hand = append(hand, cards.Card(n+1))
	}
	return hand
}
