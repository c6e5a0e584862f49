// Package gostop holds the hidden tests of lesson 39.
package gostop

import (
	"fmt"
	"math/rand/v2"

	"hanpan/checker/internal/hidden/39-gostop/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	gostop "hanpan/solutions/39-gostop"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	after := judge.Call(probe.After, func(in probe.TurnEnd) string { return fmt.Sprintf("After(%d, %d, %t)", in.Base, in.AtGo, in.Last) })
	withGoes := judge.Call(probe.WithGoes, func(in probe.Goes) string { return fmt.Sprintf("WithGoes(%d, %d)", in.Base, in.Goes) })
	penalties := judge.Call(probe.Judge, func(in probe.Cards) string { return showCards("Judge", in) })
	payout := judge.Call(probe.Payout, func(in probe.Owing) string {
		return lang.Text("Payout() of a bill with base {base}\n{penalties:+v}\n{stakes:+v}", in.Base, in.Penalties, in.Stakes)
	})
	settle := judge.Call(probe.Settle, func(in probe.Win) string { return fmt.Sprintf("%s\n%+v", showCards("Settle", in.Cards), in.Stakes) }).Shown(showSettled)
	plain := gostop.Stakes{Carry: 1}
	wins := func(pairs ...probe.Cards) func(*rand.Rand) []probe.Win {
		return func(*rand.Rand) (wins []probe.Win) {
			for _, pair := range pairs {
				wins = append(wins, probe.Win{Cards: pair, Stakes: plain})
			}
			return wins
		}
	}

	return []judge.Check{
		after.Table(1, "after-table", "A choice needs the target, and new points", []judge.Case[probe.TurnEnd, gostop.Next]{
			{In: probe.TurnEnd{Base: 6}, Want: gostop.PlayOn, Why: "Six points are too few."},
			{In: probe.TurnEnd{Base: 7}, Want: gostop.Choose, Why: "Seven points are enough."},
			{In: probe.TurnEnd{Base: 8, AtGo: 8}, Want: gostop.PlayOn, Why: "After a go, the points must be above what they were."},
			{In: probe.TurnEnd{Base: 7, Last: true}, Want: gostop.MustStop, Why: "No turn is left to go on with."},
			{In: probe.TurnEnd{Base: 8, AtGo: 8, Last: true}, Want: gostop.PlayOn, Why: "No choice is due, so there is no stop either."},
		}),
		after.Compare(1, "after-compare", "Every end of a turn is told right", func(*rand.Rand) (ends []probe.TurnEnd) {
			for i := range 2 * 12 {
				for _, atGo := range []int{0, 7, 9} {
					ends = append(ends, probe.TurnEnd{Base: i / 2, AtGo: atGo, Last: i%2 == 1})
				}
			}
			return ends
		}),

		withGoes.Table(2, "with-goes-table", "Goes add first, and double from the third", []judge.Case[probe.Goes, int]{
			{In: probe.Goes{Base: 7}, Want: 7, Why: "Without a go, the base stands."},
			{In: probe.Goes{Base: 8, Goes: 1}, Want: 9, Why: "One go adds 1."},
			{In: probe.Goes{Base: 9, Goes: 2}, Want: 11, Why: "Two goes add 2, and do not double."},
			{In: probe.Goes{Base: 10, Goes: 3}, Want: 26, Why: "(10 + 3) x 2"},
			{In: probe.Goes{Base: 11, Goes: 4}, Want: 60, Why: "(11 + 4) x 2 x 2"},
			{In: probe.Goes{Base: 12, Goes: 5}, Want: 136, Why: "(12 + 5) x 2 x 2 x 2"},
			{In: probe.Goes{Base: 20, Goes: 7}, Want: 864, Why: "(20 + 7), doubled five times"},
		}),

		penalties.Table(3, "penalties-table", "Each penalty has its edges", []judge.Case[probe.Cards, gostop.Penalties]{
			{In: cards("pi:10", "pi:7"), Want: gostop.Penalties{Pibak: true}, Why: "The loser's pi are worth 7."},
			{In: cards("pi:10", "pi:1"), Want: gostop.Penalties{Pibak: true}, Why: "The loser's pi are worth 1."},
			{In: cards("pi:10", "pi:8"), Why: "Pi worth 8 escape pibak."},
			{In: cards("pi:10", ""), Why: "A loser with no pi escapes pibak."},
			{In: cards("pi:9", "pi:3"), Why: "Nine pi give the winner no pi points."},
			{In: cards("1G 3G 12G", ""), Want: gostop.Penalties{Gwangbak: true}, Why: "The winner has gwang points, and the loser no gwang."},
			{In: cards("1G 3G 8G", "11G"), Why: "One gwang card escapes gwangbak, though it scores nothing."},
			{In: cards("1G 3G", ""), Why: "Two gwang give the winner no gwang points."},
			{In: cards("2Y 4Y 5Y 6Y 7Y 8Y", ""), Why: "Six yeol are too few for meongtta."},
			{In: cards("2Y 4Y 5Y 6Y 7Y 8Y 10Y", ""), Want: gostop.Penalties{Meongtta: true}, Why: "The winner has seven yeol."},
			{
				In:   cards("1G 3G 8G 2Y 4Y 5Y 6Y 7Y 8Y 10Y 12Y pi:12", "pi:4"),
				Want: gostop.Penalties{Pibak: true, Gwangbak: true, Meongtta: true}, Why: "All three can hold at once.",
			},
		}),
		penalties.Compare(3, "penalties-compare", "Any two players' cards are judged", func(r *rand.Rand) (pairs []probe.Cards) {
			for range 100 {
				pairs = append(pairs, randomCards(r))
			}
			return pairs
		}),

		payout.Table(4, "payout-table", "Each doubling counts on its own", []judge.Case[probe.Owing, int]{
			{In: probe.Owing{Base: 7, Stakes: plain}, Want: 7, Why: "Nothing doubles."},
			{In: probe.Owing{Base: 8, Stakes: gostop.Stakes{Goes: 1, Shakes: 1, Carry: 1}}, Want: 18, Why: "One go and one shake make (8 + 1) x 2."},
			{In: probe.Owing{Base: 7, Stakes: gostop.Stakes{Shakes: 3, Carry: 1}}, Want: 56, Why: "Three shakes double three times."},
			{In: probe.Owing{Base: 7, Stakes: gostop.Stakes{Carry: 4}}, Want: 28, Why: "The carry multiplies."},
		}),
		payout.Compare(4, "payout-compare", "The doublings work in any mixture", func(r *rand.Rand) (bills []probe.Owing) {
			for i := range 64 {
				bills = append(bills, probe.Owing{
					Base:      7 + r.IntN(9),
					Penalties: gostop.Penalties{Pibak: i&1 != 0, Gwangbak: i&2 != 0, Meongtta: i&4 != 0},
					Stakes:    gostop.Stakes{Goes: r.IntN(5), Shakes: r.IntN(3), Gobak: i&8 != 0, Carry: 1 << (i / 16)},
				})
			}
			return bills
		}),

		settle.Compare(5, "settle-base", "A bill needs seven base points", wins(
			cards("pi:15", ""), cards("pi:16", ""), cards("9Y pi:13", ""), cards("9Y pi:14", ""))),
		settle.Compare(5, "settle-cup", "The cup stands where it pays most", wins(
			cards("2Y 4Y 5Y 8Y 9Y pi:9", "1G pi:8"), cards("2Y 4Y 5Y 6Y 7Y 8Y 9Y pi:9", "1G pi:8"),
			cards("2Y 4Y 5Y 6Y 7Y 8Y 9Y pi:10", "1G pi:8"), cards("2Y 4Y 5Y 8Y 9Y 10Y 1T 2T 3T pi:8", "pi:3"))),
		settle.Compare(5, "settle-cup-base", "A place that leaves under seven points is not allowed", wins(
			cards("4Y 5Y 6Y 7Y 9Y 10Y 12Y pi:12", "1G pi:8"))),
		settle.Compare(5, "settle-cup-tie", "If both places pay the same, the cup is a yeol", wins(
			cards("2Y 4Y 8Y 9Y 1T 2T 3T", ""))),
		settle.Compare(5, "settle-compare", "Any win is settled", func(r *rand.Rand) (wins []probe.Win) {
			for range 60 {
				stakes := gostop.Stakes{Goes: r.IntN(4), Shakes: r.IntN(2), Gobak: r.IntN(2) == 0, Carry: 1 << r.IntN(4)}
				wins = append(wins, probe.Win{Cards: randomCards(r), Stakes: stakes})
			}
			return wins
		}),
	}
}

func cards(winner, loser string) probe.Cards {
	sets, err := flowers.Parse(winner, loser)
	if err != nil {
		panic(err)
	}
	return probe.Cards{Winner: sets[0], Loser: sets[1]}
}

func randomCards(r *rand.Rand) probe.Cards {
	winner := flowers.Set(r.Uint64()) & flowers.Deck
	return probe.Cards{Winner: winner, Loser: flowers.Set(r.Uint64()) & flowers.Deck &^ winner}
}

func showCards(function string, in probe.Cards) string {
	return lang.Text("{function}, where\nthe winner has {winner}\nthe loser has {loser}", function, in.Winner.Short(), in.Loser.Short())
}

func showSettled(s probe.Settled) string {
	if s.Bill == (gostop.Bill{}) {
		return fmt.Sprintf("Bill{}, %t", s.OK)
	}
	if !s.OK {
		return lang.Text("a bill that is not the zero Bill{}, and false")
	}
	return lang.Text("base {base}, CupAsPi {cupAsPi}, paying {payout}, and {ok}", s.Bill.Base(), s.Bill.CupAsPi, s.Bill.Payout(), s.OK)
}
