// Package payout holds the hidden tests of lesson 16.
package payout

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"hanpan/checker/internal/hidden/16-payout/probe"
	"hanpan/checker/internal/hidden/cardcases"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	cards "hanpan/solutions/12-cards"
	payout "hanpan/solutions/16-payout"
)

// Checks returns the hidden tests.
func Checks() []judge.Check {
	name := judge.Call(probe.Name, func(tenths int64) string { return fmt.Sprintf("Money(%d).String()", tenths) })
	natural := judge.Call(probe.IsNatural, func(in probe.Hands) string {
		return fmt.Sprintf("IsNatural(%s, %t)", cardcases.Show(in.Hand), in.Split)
	})
	verdict := judge.Call(probe.Judge, func(in probe.Hands) string {
		return fmt.Sprintf("Judge(%s, %s, %t)", cardcases.Show(in.Hand), cardcases.Show(in.Dealer), in.Split)
	}).Shown(constant)
	chips := func(tenths int64) string {
		return lang.Text("Money({tenths}), which in chips is {chips}", tenths, payout.Money(tenths))
	}
	net := judge.Call(probe.Net, func(in probe.Stake) string {
		return fmt.Sprintf("Net(%s, %d*Chip, %t)", constant(in.Outcome), in.Chips, in.SixFive)
	}).Shown(chips)
	insurance := judge.Call(probe.Insurance, func(in probe.Stake) string {
		return fmt.Sprintf("Insurance(%d*Chip, %t)", in.Chips, in.DealerNatural)
	}).Shown(chips)
	hands := func(hand, dealer string, split bool) probe.Hands {
		return probe.Hands{Hand: cards.MustHand(hand), Dealer: cards.MustHand(dealer), Split: split}
	}

	return []judge.Check{
		name.Table(1, "name-table", "Money is shown in chips", []judge.Case[int64, string]{
			{In: 120, Want: "12", Why: "Whole chips have no point."},
			{In: 75, Want: "7.5", Why: "75 tenths are 7.5 chips."},
			{In: 0, Want: "0", Why: "Zero has no sign."},
			{In: -25, Want: "-2.5", Why: "The sign comes once, at the front."},
			{In: -5, Want: "-0.5", Why: "Less than a chip keeps its sign."},
			{In: 123456789, Want: "12345678.9", Why: "A large amount is written out in full."},
		}),
		name.Compare(1, "name-compare", "Every small amount is shown", func(*rand.Rand) (all []int64) {
			for tenths := int64(-30); tenths <= 30; tenths++ {
				all = append(all, tenths)
			}
			return all
		}),
		natural.Table(2, "natural-table", "Only an unsplit 21 in two cards is a natural", []judge.Case[probe.Hands, bool]{
			{In: hands("AS KD", "", false), Want: true, Why: "An ace and a king make 21."},
			{In: hands("10C AH", "", false), Want: true, Why: "A ten will do, in either order."},
			{In: hands("AS KD", "", true), Want: false, Why: "The hand comes from a split."},
			{In: hands("7S 7D 7C", "", false), Want: false, Why: "It took three cards."},
			{In: hands("AS KD QC", "", false), Want: false, Why: "It took three cards."},
			{In: hands("AS 9D", "", false), Want: false, Why: "That is 20."},
		}),
		verdict.Table(3, "verdict-table", "The first rule that applies decides", []judge.Case[probe.Hands, payout.Outcome]{
			{In: hands("KS 9D", "10H 8C", false), Want: payout.Win, Why: "19 beats 18."},
			{In: hands("KS 8D", "10H 8C", false), Want: payout.Push, Why: "Equal totals push."},
			{In: hands("KS 7D", "10H 8C", false), Want: payout.Lose, Why: "17 loses to 18."},
			{In: hands("KS 2D", "10H 6C 6D", false), Want: payout.Win, Why: "The dealer has bust."},
			{In: hands("KS 6S 6H", "10H 6C 6D", false), Want: payout.Bust, Why: "A bust loses, even if the dealer busts too."},
			{In: hands("AS KD", "7S 7D 7C", false), Want: payout.Natural, Why: "A natural beats any other 21."},
			{In: hands("7S 7D 7C", "AH KC", false), Want: payout.Lose, Why: "The dealer's natural beats any other 21."},
			{In: hands("AS KD", "AH KC", false), Want: payout.Push, Why: "Two naturals push."},
			{In: hands("AS KD", "10H 8C", true), Want: payout.Win, Why: "21 after a split is an ordinary win."},
			{In: hands("AS KD", "AH KC", true), Want: payout.Lose, Why: "Only the dealer has a natural, since the player's hand was split."},
		}),
		verdict.Compare(3, "verdict-compare", "Any two hands are judged", func(r *rand.Rand) (all []probe.Hands) {
			for _, hand := range cardcases.Hands(r, 2, 3) {
				for _, dealer := range []string{"10H 7C", "AH 8C", "KH 5C 6D", "QH AC", "KH 6C 6D"} {
					all = append(all, probe.Hands{Hand: hand, Dealer: cards.MustHand(dealer), Split: r.IntN(4) == 0})
				}
			}
			return all
		}),
		net.Table(4, "net-table", "A bet of 5 is paid exactly", []judge.Case[probe.Stake, int64]{
			{In: probe.Stake{Chips: 5, Outcome: payout.Win}, Want: 50, Why: "A win pays 1:1."},
			{In: probe.Stake{Chips: 5, Outcome: payout.Natural}, Want: 75, Why: "A natural pays 3:2."},
			{In: probe.Stake{Chips: 5, Outcome: payout.Natural, SixFive: true}, Want: 60, Why: "At this table a natural pays 6:5."},
			{In: probe.Stake{Chips: 5, Outcome: payout.Push}, Want: 0, Why: "A push gains nothing."},
			{In: probe.Stake{Chips: 5, Outcome: payout.Surrendered}, Want: -25, Why: "A surrender loses half."},
			{In: probe.Stake{Chips: 5, Outcome: payout.Lose}, Want: -50, Why: "The bet is lost."},
			{In: probe.Stake{Chips: 5, Outcome: payout.Bust}, Want: -50, Why: "The bet is lost."},
		}),
		net.Compare(4, "net-compare", "Any bet is paid, at either kind of table", func(r *rand.Rand) (all []probe.Stake) {
			for outcome := payout.Bust; outcome <= payout.Natural; outcome++ {
				for _, chips := range []int64{1, 3, 4 + r.Int64N(1000)} {
					all = append(all, probe.Stake{Chips: chips, Outcome: outcome}, probe.Stake{Chips: chips, Outcome: outcome, SixFive: true})
				}
			}
			return all
		}),
		insurance.Table(5, "insurance-table", "Insurance wins twice its premium, or loses it", []judge.Case[probe.Stake, int64]{
			{In: probe.Stake{Chips: 10, DealerNatural: true}, Want: 100, Why: "The premium of 5 pays 2:1."},
			{In: probe.Stake{Chips: 10}, Want: -50, Why: "The premium of 5 is lost."},
			{In: probe.Stake{Chips: 3, DealerNatural: true}, Want: 30, Why: "The premium of 1.5 pays 2:1."},
			{In: probe.Stake{Chips: 3}, Want: -15, Why: "The premium of 1.5 is lost."},
		}),
	}
}

// constant returns an outcome as it is written in Go.
func constant(o payout.Outcome) string {
	return strings.ToUpper(o.String()[:1]) + o.String()[1:]
}
