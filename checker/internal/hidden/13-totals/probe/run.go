package probe

import (
	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
)

// Run tries the student's cases on their Total, and then counts any hand.
func Run(env probekit.Env) error {
	seventeen, _ := totals.Total(cards.MustHand("8S 9H"))
	written := seventeen == 17
	env.Say("{blank:-22s} {case:-9s} {total}", "", lang.Message("your case"), lang.Message("your Total"))
	for i, cases := range [][]totals.Case{totals.NoAce, totals.OneAce, totals.ManyAces} {
		env.Say("{table}, task {number}", []string{"NoAce", "OneAce", "ManyAces"}[i], i+1)
		if len(cases) == 0 {
			env.Say("  no cases yet")
		}
		for _, c := range cases {
			env.Say("  {hand:-20s} {case:-9s} {total}", c.Hand, inWords(c.Total, c.Soft), tryCase(c, written))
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
			env.Say("  {hand}", totals.Describe(hand[:i+1]))
		}
	}
	return nil
}

func tryCase(c totals.Case, written bool) lang.Message {
	hand, err := cards.ParseHand(c.Hand)
	switch {
	case err != nil:
		return lang.Literal(err.Error())
	case !written:
		return "not finished"
	}
	total, isSoft := totals.Total(hand)
	if total != c.Total || isSoft != c.Soft {
		return lang.With("{total}  <- one of the two is wrong", inWords(total, isSoft))
	}
	return inWords(total, isSoft)
}

func inWords(total int, soft bool) lang.Message {
	if soft {
		return lang.With("soft {total}", total)
	}
	return lang.With("hard {total}", total)
}

// aceAndThree starts with an ace, as few random hands would show it drop to 1.
func aceAndThree(env probekit.Env) []cards.Card {
	hand := []cards.Card{cards.New(cards.Ace, cards.Spades)}
	for _, n := range env.Rand.Perm(cards.PerDeck - 1)[:3] {
		hand = append(hand, cards.Card(n+1))
	}
	return hand
}
