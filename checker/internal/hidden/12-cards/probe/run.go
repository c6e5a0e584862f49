package probe

import (
	"fmt"
	"strconv"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
)

// Run lays the deck out, and looks up the cards that the player names.
func Run(env probekit.Env) error {
	const last = cards.Card(51)
	if !probekit.Ready(env, 1, "int(Card(51).Suit())", int(last.Suit()), 3) ||
		!probekit.Ready(env, 1, "int(Card(51).Rank())", int(last.Rank()), 13) ||
		!probekit.Ready(env, 2, "int(New(King, Diamonds))", int(cards.New(cards.King, cards.Diamonds)), 51) {
		return nil
	}
	env.Say("The cards' numbers, from ace to king:")
	layOut(env, func(c cards.Card) string { return strconv.Itoa(int(c)) })
	if !probekit.Ready(env, 3, "Card(51).String()", last.String(), "KD") {
		return nil
	}
	env.Say("\nTheir names:")
	layOut(env, cards.Card.String)
	if parsed, _ := cards.Parse("KD"); !probekit.Ready(env, 4, `the number of the card from Parse("KD")`, int(parsed), 51) {
		return nil
	}
	for answer := range env.Answers("\nType a name such as QH, or Enter for any card, or q: ") {
		card := cards.Card(env.Rand.IntN(cards.PerDeck))
		if answer != "" {
			var err error
			if card, err = cards.Parse(answer); err != nil {
				env.Say("Your Parse says: {err}", err)
				continue
			}
		}
		env.Say("{card} is card {number}: rank {rank} of suit {suit} ({letter}).", card, int(card), int(card.Rank()), int(card.Suit()), card.Suit())
	}
	return nil
}

func layOut(env probekit.Env, label func(cards.Card) string) {
	for suit, name := range []lang.Message{"spades", "clubs", "hearts", "diamonds"} {
		line := lang.Text("  {suit:-8s}", name)
		for rank := cards.Ace; rank <= cards.King; rank++ {
			line += fmt.Sprintf("%4s", label(cards.New(rank, cards.Suit(suit))))
		}
		env.Say("{line}", line)
	}
}
