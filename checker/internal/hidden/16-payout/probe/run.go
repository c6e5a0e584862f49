package probe

import (
	"strings"

	"hanpan/checker/internal/probekit"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
	totals "hanpan/solutions/13-totals"
	payout "hanpan/solutions/16-payout"
)

const tableBet = 5 * payout.Chip

// Run prints what each outcome pays, and then settles hands against a dealer.
func Run(env probekit.Env) error {
	natural, twenty := cards.MustHand("AS KD"), cards.MustHand("QH 10C")
	if !probekit.Ready(env, 1, "Money(75).String()", payout.Money(75).String(), "7.5") ||
		!probekit.Ready(env, 2, "IsNatural of AS KD, not split", payout.IsNatural(natural, false), true) ||
		!probekit.Ready(env, 3, "Judge of AS KD against QH 10C", payout.Judge(natural, twenty, false), payout.Natural) ||
		!probekit.Ready(env, 4, "Net(Win, 5*Chip, false)", payout.Net(payout.Win, tableBet, false), tableBet) ||
		!probekit.Ready(env, 5, "Insurance(5*Chip, true)", payout.Insurance(tableBet, true), tableBet) {
		return nil
	}
	env.Say("What you gain on a bet of {bet} play chips:", tableBet)
	env.Say("  {blank:-12s} {threeTwo:6s} {sixFive:6s}", "", lang.Message("at 3:2"), lang.Message("at 6:5"))
	for outcome := payout.Natural; outcome >= payout.Bust; outcome-- {
		env.Say("  {outcome:-12v} {threeTwo:6v} {sixFive:6v}", outcome, payout.Net(outcome, tableBet, false), payout.Net(outcome, tableBet, true))
	}
	env.Say("\nType your hand and the dealer's, as in AS KD, AH 9C. Enter deals both.")
	var gained payout.Money
	for answer := range env.Answers("\nHands, or Enter, or q: ") {
		hand, dealer, err := twoHands(env, answer)
		if err != nil {
			env.Say("{err}.", err)
			continue
		}
		outcome := payout.Judge(hand, dealer, false)
		net := payout.Net(outcome, tableBet, false)
		gained += net
		env.Say("You     {hand}\nDealer  {dealer}", totals.Describe(hand), totals.Describe(dealer))
		env.Say("Outcome: {outcome}. Net: {net}. So far: {gained}.", outcome, net, gained)
		if dealer[0].Rank() == cards.Ace {
			env.Say("The dealer showed an ace. Insurance would have come to {insurance}.", payout.Insurance(tableBet, payout.IsNatural(dealer, false)))
		}
	}
	return nil
}

// twoHands reads the hands in text. If it is empty, both sides draw to 17.
func twoHands(env probekit.Env, text string) (hand, dealer []cards.Card, err error) {
	if text == "" {
		deck := env.Rand.Perm(cards.PerDeck)
		draw := func() (drawn []cards.Card) {
			for total := 0; total < 17; total, _ = totals.Total(drawn) {
				drawn, deck = append(drawn, cards.Card(deck[0])), deck[1:]
			}
			return drawn
		}
		return draw(), draw(), nil
	}
	mine, theirs, _ := strings.Cut(text, ",")
	if hand, err = cards.ParseHand(mine); err != nil {
		return nil, nil, err
	}
	if dealer, err = cards.ParseHand(theirs); err != nil {
		return nil, nil, err
	}
	if len(hand) < 2 || len(dealer) < 2 {
		return nil, nil, lang.Error("each side needs two cards or more, as in AS KD, AH 9C")
	}
	return hand, dealer, nil
}
