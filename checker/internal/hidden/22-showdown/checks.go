// Package showdown holds the hidden tests of lesson 22.
package showdown

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker/internal/hidden/22-showdown/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	hwatu "hanpan/solutions/20-hwatu"
	showdown "hanpan/solutions/22-showdown"
)

type table = []showdown.Hand

// Checks returns the lesson's hidden tests.
func Checks() []judge.Check {
	hand, hands := showdown.HandOf, showdown.HandsOf
	score := judge.Call(probe.Score, func(h showdown.Hand) string { return fmt.Sprintf("Score(%v)", h) })
	power := judge.Call(probe.PowerOf, func(h showdown.Hand) string { return fmt.Sprintf("PowerOf(%v)", h) }).Shown(showPower)
	byScore := judge.Call(probe.ByScore, func(t table) string { return "ByScore(" + showTable(t) + ")" }).
		Shown(func(s probe.Sorted) string { return showTable(s.Result) })
	showJudge := func(t table) string { return "Judge(" + showTable(t) + ")" }
	verdict := judge.Call(probe.Judge, showJudge).Shown(func(v showdown.Verdict) string {
		return fmt.Sprintf("Result %q, Winners %v, Power %s", v.Result, v.Winners, showPower(v.Power))
	})
	afterJudge := judge.Call(probe.AfterJudge, showJudge).Shown(func(t table) string { return lang.Text("hands is now {hands}", showTable(t)) })

	return []judge.Check{
		score.Table(1, "score-table", "Two gwang are a gwang-ttaeng", []judge.Case[showdown.Hand, int]{
			{In: hand("1G 3G"), Want: 31, Why: "1G 3G is the lowest gwang-ttaeng."},
			{In: hand("1G 8G"), Want: 32, Why: "1G 8G is the middle gwang-ttaeng."},
			{In: hand("3G 8G"), Want: 33, Why: "3G 8G is the best hand of all."},
			{In: hand("8G 3G"), Want: 33, Why: "The order of the cards never matters."},
			{In: hand("3G 8Y"), Want: 1, Why: "8Y is no gwang, so only the months count."},
		}),
		score.Compare(1, "score-compare", "Every hand is scored right", everyHand),

		power.Table(2, "power-table", "Each power has its cards", []judge.Case[showdown.Hand, showdown.Power]{
			{In: hand("4Y 7Y"), Want: showdown.AmhaengEosa, Why: "4Y 7Y is amhaeng-eosa."},
			{In: hand("3G 7Y"), Want: showdown.TtaengJabi, Why: "3G 7Y is ttaeng-jabi."},
			{In: hand("4Y 9Y"), Want: showdown.Meongteongguri, Why: "A 4 and a 9 that are both yeol are more than a plain gusa."},
			{In: hand("9T 4Y"), Want: showdown.Gusa, Why: "Any other 4 and 9 is gusa, in either order."},
			{In: hand("3T 7Y"), Want: showdown.NoPower, Why: "Ttaeng-jabi needs the gwang of month 3."},
		}),
		power.Compare(2, "power-compare", "Every hand's power is told right", everyHand),

		byScore.Property(3, "by-score-property", "The caller's slice stays as it was", rows, func(in table, got probe.Sorted) error {
			if !slices.Equal(in, got.Hands) {
				return lang.Error("afterwards, hands is {hands}. Only a copy may be sorted", showTable(got.Hands))
			}
			return nil
		}),
		byScore.Compare(3, "by-score-compare", "Scores fall, and equal ones keep their order", rows),

		verdict.Table(4, "verdict-table", "Each line of the rule applies when it should", []judge.Case[table, showdown.Verdict]{
			{In: hands("2Y 5T", "1G 2T"), Want: win(1, showdown.NoPower), Why: "Line 5: alli beats 7-kkeut."},
			{In: hands("2Y 5T"), Want: win(0, showdown.NoPower), Why: "Line 5: the only hand has the top score."},
			{In: hands("2Y 6T", "1T 5T", "3T 5Y"), Want: showdown.Verdict{Result: showdown.Tie, Winners: []int{0, 2}}, Why: "Line 5: two seats have 8-kkeut."},
			{In: hands("2Y 6T", "3T 5Y", "1T 7T"), Want: showdown.Verdict{Result: showdown.Tie, Winners: []int{0, 1, 2}}, Why: "Line 5: three seats have 8-kkeut."},
			{In: hands("1G 3G", "4Y 7Y"), Want: win(1, showdown.AmhaengEosa), Why: "Line 1: top is 31."},
			{In: hands("4Y 7Y", "1G 8G"), Want: win(0, showdown.AmhaengEosa), Why: "Line 1: top is 32."},
			{In: hands("3G 8G", "4Y 7Y"), Want: win(0, showdown.NoPower), Why: "Line 5: nothing catches 33."},
			{In: hands("10Y 10T", "4Y 7Y"), Want: win(0, showdown.NoPower), Why: "Line 5: amhaeng-eosa catches only 31 and 32."},
			{In: hands("8G 8Y", "4Y 9Y"), Want: replay(showdown.Meongteongguri), Why: "Line 2: top is 28."},
			{In: hands("10Y 10T", "4Y 9Y"), Want: win(0, showdown.NoPower), Why: "Line 5: 30 is too high for a replay."},
			{In: hands("1G 1T", "3G 7Y"), Want: win(1, showdown.TtaengJabi), Why: "Line 3: top is 21."},
			{In: hands("9Y 9T", "3G 7Y"), Want: win(1, showdown.TtaengJabi), Why: "Line 3: top is 29."},
			{In: hands("10Y 10T", "3G 7Y"), Want: win(0, showdown.NoPower), Why: "Line 5: ttaeng-jabi cannot catch jang-ttaeng."},
			{In: hands("1G 2Y", "3G 7Y"), Want: win(0, showdown.NoPower), Why: "Line 5: alli is no ttaeng."},
			{In: hands("1G 2Y", "4T 9T"), Want: replay(showdown.Gusa), Why: "Line 4: top is 20."},
			{In: hands("1G 1T", "4T 9T"), Want: win(0, showdown.NoPower), Why: "Line 5: gusa cannot replay a ttaeng."},
			{In: hands("5Y 5T", "3G 7Y", "4Y 9Y"), Want: replay(showdown.Meongteongguri), Why: "Here line 2 applies, as top is 25 and seat 2 holds meongteongguri gusa. Seat 1's ttaeng-jabi then does nothing."},
			{In: hands("4T 9T", "4Y 9Y"), Want: replay(showdown.Meongteongguri), Why: "Here line 2 applies, as top is 3 and seat 1 holds meongteongguri gusa. Seat 0's plain gusa then does nothing."},
			{In: hands("5Y 5T", "1G 2Y", "3G 7Y"), Want: win(2, showdown.TtaengJabi), Why: "Here line 3 applies, as top is 25 and seat 2 holds ttaeng-jabi. Seat 1's alli plays no part."},
		}),
		verdict.Compare(4, "verdict-compare", "Tables of two to five are judged right", tables),
		afterJudge.Property(4, "after-judge-property", "Judging leaves the hands in their seats", func(r *rand.Rand) []table { return tables(r)[:40] },
			func(in, after table) error {
				if !slices.Equal(in, after) {
					return lang.Error("the hands must stay as they were")
				}
				return nil
			}),
	}
}

func win(seat int, by showdown.Power) showdown.Verdict {
	return showdown.Verdict{Result: showdown.Win, Winners: []int{seat}, Power: by}
}

func replay(by showdown.Power) showdown.Verdict {
	return showdown.Verdict{Result: showdown.Replay, Power: by}
}

func showPower(p showdown.Power) string {
	if p == showdown.NoPower {
		return "NoPower"
	}
	return string(p)
}

func showTable(t table) string {
	var hands []string
	for _, h := range t {
		hands = append(hands, h.String())
	}
	return "[" + strings.Join(hands, ", ") + "]"
}

func everyHand(*rand.Rand) []showdown.Hand {
	var hands []showdown.Hand
	for _, a := range hwatu.Deck() {
		for _, b := range hwatu.Without([]hwatu.Card{a}) {
			hands = append(hands, showdown.Hand{a, b})
		}
	}
	return hands
}

// rows includes long ones, since an unstable sort keeps the order of up to twelve.
func rows(r *rand.Rand) []table {
	hands := everyHand(r)
	all := []table{showdown.HandsOf("2Y 3T", "5Y 5T"), showdown.HandsOf("1T 1G", "3G 8G")}
	for size := range 31 {
		var row table
		for range size {
			row = append(row, hands[r.IntN(len(hands))])
		}
		all = append(all, row)
	}
	return all
}

// tables deals the rare hands far more often than a shuffle would.
func tables(r *rand.Rand) []table {
	rare := showdown.HandsOf("4Y 7Y", "7Y 3G", "9Y 4Y", "4T 9T", "1G 3G", "8G 1G", "3G 8G",
		"10Y 10T", "9Y 9T", "5Y 5T", "1G 1T", "2Y 1T")
	every := everyHand(r)
	all := make([]table, 600)
	for i := range all {
		var dealt []hwatu.Card
		for len(all[i]) < 2+i%4 {
			h := every[r.IntN(len(every))]
			if r.IntN(3) == 0 {
				h = rare[r.IntN(len(rare))]
			}
			if !slices.Contains(dealt, h[0]) && !slices.Contains(dealt, h[1]) {
				all[i], dealt = append(all[i], h), append(dealt, h[0], h[1])
			}
		}
	}
	return all
}
