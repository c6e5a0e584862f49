// Package blackjack holds the hidden tests of lesson 17.
package blackjack

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/17-blackjack/probe"
	"hanpan/checker/internal/hidden/cardcases"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	hits := judge.Call(probe.DealerHits, func(in probe.Dealer) string {
		return fmt.Sprintf("DealerHits(%s, %t)", cardcases.Show(in.Hand), in.H17)
	})
	bet := judge.Call(probe.CheckBet, func(in probe.Stake) string {
		return lang.Text("CheckBet({bet}, {chips}), counted in chips", in.Bet, in.Chips)
	}).Shown(showError)
	split := judge.Call(probe.CheckSplit, func(in probe.Stake) string {
		return lang.Text("CheckSplit({hand} with a bet of {bet}, {hands}, {chips}), counted in chips", cardcases.Show(in.Cards), in.Bet, in.Hands, in.Chips)
	}).Shown(showError)
	next := judge.Call(probe.Next, func(in probe.Moment) string { return fmt.Sprintf("Next(%v, Facts%+v)", in.Phase, in.Facts) }).
		Shown(blackjack.Phase.String)
	short := judge.Call(probe.ShortOfChips, func(err string) string { return "ShortOfChips(" + err + ")" })
	hand := cards.MustHand
	holding := func(names string, hands int, chips payout.Money) probe.Stake {
		return probe.Stake{Cards: hand(names), Hands: hands, Bet: 5 * payout.Chip, Chips: chips}
	}

	return []judge.Check{
		hits.Table(1, "hits-table", "Only a soft 17 depends on h17", []judge.Case[probe.Dealer, bool]{
			{In: probe.Dealer{Hand: hand("KS 6D")}, Want: true, Why: "16 is under 17."},
			{In: probe.Dealer{Hand: hand("AS 6D")}, Want: false, Why: "Without h17 the dealer stands on every 17."},
			{In: probe.Dealer{Hand: hand("AS 6D"), H17: true}, Want: true, Why: "With h17 the dealer hits a soft 17."},
			{In: probe.Dealer{Hand: hand("AS 6D KC"), H17: true}, Want: false, Why: "This 17 is hard."},
			{In: probe.Dealer{Hand: hand("AS 7D"), H17: true}, Want: false, Why: "A soft 18 stands."},
		}),
		hits.Compare(1, "hits-compare", "Every hand is decided", func(r *rand.Rand) (all []probe.Dealer) {
			for _, hand := range cardcases.Hands(r, 2, 3) {
				all = append(all, probe.Dealer{Hand: hand}, probe.Dealer{Hand: hand, H17: true})
			}
			return all
		}),
		bet.Table(2, "bet-table", "A bet is refused for the right reason", []judge.Case[probe.Stake, string]{
			{In: probe.Stake{Bet: 10, Chips: 1000}, Want: "nil", Why: "One chip is the smallest bet."},
			{In: probe.Stake{Bet: 50, Chips: 50}, Want: "nil", Why: "You may bet all that you have."},
			{In: probe.Stake{Bet: 50, Chips: 55}, Want: "nil", Why: "Only the bet must be whole chips."},
			{In: probe.Stake{Bet: 50, Chips: 49}, Want: "ErrNoChips", Why: "The bet is more than you have."},
			{In: probe.Stake{Bet: 0, Chips: 50}, Want: "ErrBadBet", Why: "A bet is at least one chip."},
			{In: probe.Stake{Bet: -10, Chips: 50}, Want: "ErrBadBet", Why: "A bet is at least one chip."},
			{In: probe.Stake{Bet: 25, Chips: 50}, Want: "ErrBadBet", Why: "A bet is whole chips."},
			{In: probe.Stake{Bet: 61, Chips: 50}, Want: "ErrBadBet", Why: "Here the bet is not whole chips, and is too high as well. Then the first reason counts."},
		}),
		split.Table(3, "split-table", "A split is refused for the first reason that applies", []judge.Case[probe.Stake, string]{
			{In: holding("8S 8D", 1, 1000), Want: "nil", Why: "Two eights are a pair."},
			{In: holding("KS 10D", 1, 1000), Want: "nil", Why: "A king and a ten have the same value."},
			{In: holding("AS AD", 1, 50), Want: "nil", Why: "The chips just cover the second bet."},
			{In: holding("8S 8D", 3, 1000), Want: "nil", Why: "A fourth hand is allowed."},
			{In: holding("4S 4D 4C", 1, 1000), Want: "ErrNotTwoCards", Why: "Three cards cannot be split."},
			{In: holding("4S", 2, 1000), Want: "ErrNotTwoCards", Why: "One card cannot be split."},
			{In: holding("8S 9D", 1, 1000), Want: "ErrNotPair", Why: "8 and 9 differ."},
			{In: holding("8S 8D", 4, 1000), Want: "ErrTooManyHands", Why: "Four hands are the most."},
			{In: holding("8S 8D", 1, 49), Want: "ErrNoChips", Why: "The second hand needs the same bet."},
			{In: holding("2S 3D 4C", 4, 0), Want: "ErrNotTwoCards", Why: "Here all four reasons apply, and the first of them is the number of cards."},
			{In: holding("9S 8D", 4, 0), Want: "ErrNotPair", Why: "Here three reasons apply, and the first of them is that 9 and 8 differ."},
			{In: holding("8S 8D", 4, 0), Want: "ErrTooManyHands", Why: "Here two reasons apply, and the first of them is the number of hands."},
		}),
		next.Compare(4, "next-compare", "Every phase follows its arrows, whatever the other facts", func(*rand.Rand) (all []probe.Moment) {
			for phase := blackjack.Betting; phase <= blackjack.Paying; phase++ {
				for bits := range 16 {
					facts := blackjack.Facts{AceUp: bits&1 != 0, CanInsure: bits&2 != 0, DealerNatural: bits&4 != 0, LiveHand: bits&8 != 0}
					all = append(all, probe.Moment{Phase: phase, Facts: facts})
				}
			}
			return all
		}),
		short.Table(5, "short-table", "ErrNoChips is found inside any wrapping, and nowhere else", []judge.Case[string, bool]{
			{In: probe.Bare, Want: true, Why: "That is the sentinel itself."},
			{In: probe.Wrapped, Want: true, Why: "The sentinel is inside."},
			{In: probe.Twice, Want: true, Why: "The sentinel is two layers down."},
			{In: probe.Other, Want: false, Why: "That wraps another sentinel."},
			{In: probe.LookAlike, Want: false, Why: "The same words do not make the same error."},
			{In: "nil", Want: false, Why: "There is no error."},
		}),
	}
}

func showError(name string) string {
	if words, ok := strings.CutPrefix(name, probe.Another); ok {
		return lang.Text("another error, which says: {err}", words)
	}
	return name
}
