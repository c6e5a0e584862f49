// Package rollout holds the hidden tests of lesson 41.
package rollout

import (
	"fmt"
	"math/rand/v2"
	"slices"

	rounds "hanpan/checker/internal/hidden/40-matgo"
	"hanpan/checker/internal/hidden/41-rollout/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	guess := judge.Call(probe.Guess, showGuessing).Shown(rounds.ShowSecrets)
	piles := judge.Call(probe.Piles, showGuessing)
	playout := judge.Call(probe.Playout, func(in probe.Trial) string {
		return lang.Text("Playout(g, {move}), where g has\n{game}\nFloor {floor}", in.First, rounds.ShowSecrets(in.Game), in.Game.Floor)
	})
	feed := judge.Call(probe.Feed, showFeeding).Shown(showFed)
	looks := judge.Call(probe.FeedLooks, func(count int) string {
		return lang.Text("Feed(ctx, {jobs}, jobs), cancelled from the start", count)
	}).Shown(func(looks int) string { return lang.Text("{looks} looks at ctx", looks) })
	gather := judge.Call(probe.Gather, showPool).Shown(showGathered)
	quick := judge.Call(probe.GatherQuick, showPool).Shown(showOutcome)
	inTurns := judge.Call(probe.GatherInTurns, showPool).Shown(showOutcome)
	complete := probe.Outcome{Returned: true, Complete: true}

	return []judge.Check{
		guess.Property(1, "guess-property", "A guess fits the view", func(r *rand.Rand) (inputs []probe.Guessing) {
			for i, g := range rounds.Positions(r) {
				// Positions come in pairs, so each kind is seen from both seats.
				inputs = append(inputs, probe.Guessing{View: g.View(dealing.Seat(i % 2)), Seed: r.Uint64()})
			}
			return inputs
		}, fits),
		judge.Custom(1, "guess-fair", "Every order of the unseen cards is as likely", func(t *judge.T) { checkFair(t, piles) }),

		playout.Compare(2, "playout-compare", "The gain is the first mover's, after greedy play", func(r *rand.Rand) (trials []probe.Trial) {
			for _, g := range rounds.Positions(r) {
				moves := g.Legal()
				trials = append(trials, probe.Trial{Game: g, First: moves[0]}, probe.Trial{Game: g, First: moves[len(moves)-1]})
			}
			return trials
		}),

		feed.Table(3, "feed-table", "Every job is sent in order, and the channel is closed", []judge.Case[probe.Feeding, probe.Fed]{
			{In: probe.Feeding{Count: 3, Receive: 4}, Want: probe.Fed{Sent: []int{0, 1, 2}, Returned: true, Closed: true}, Why: "The jobs run from 0 to count-1."},
			{In: probe.Feeding{Receive: 1}, Want: probe.Fed{Returned: true, Closed: true}, Why: "With no jobs, the channel is closed at once."},
		}),
		feed.Table(3, "feed-cancelled", "Cancelling ends even a send that is waiting", []judge.Case[probe.Feeding, probe.Fed]{
			{
				In:   probe.Feeding{Count: 9, Receive: 2, Cancel: true},
				Want: probe.Fed{Sent: []int{0, 1}, Returned: true, Closed: true}, Why: "Nobody receives job 2, so only ctx.Done() can end the wait.",
			},
			{
				In:   probe.Feeding{Count: 9, Cancel: true},
				Want: probe.Fed{Returned: true, Closed: true}, Why: "The context was cancelled from the start.",
			},
		}),
		looks.Property(3, "looks-property", "A cancelled Feed leaves its loop", func(*rand.Rand) []int { return []int{1000} }, func(count, looks int) error {
			if looks >= count {
				return lang.Error("the loop went on after the cancel. Feed must end there, and neither an empty case nor a plain break in a select leaves the loop")
			}
			return nil
		}),

		gather.Table(4, "gather-table", "Each job is done once, by exactly that many workers", []judge.Case[probe.Pool, probe.Gathered]{
			{In: probe.Pool{Jobs: 3, Workers: 1}, Want: squares(3, 1), Why: "One worker does one job after another."},
			{In: probe.Pool{Jobs: 5, Workers: 2}, Want: squares(5, 2), Why: "Two workers work at the same time."},
			{In: probe.Pool{Jobs: 2, Workers: 4}, Want: squares(2, 2), Why: "Workers without a job just end."},
			{In: probe.Pool{Workers: 2}, Want: squares(0, 0), Why: "No jobs give no results."},
			{In: probe.Pool{Jobs: 12, Workers: 5}, Want: squares(12, 5), Why: "Five workers work at the same time."},
		}),
		inTurns.Table(4, "gather-in-turns", "No result is lost, however the workers take turns", []judge.Case[probe.Pool, probe.Outcome]{
			{In: probe.Pool{Jobs: 40, Workers: 4}, Want: complete, Why: "Here the workers take turns at every statement. Even so, Gather must return, with one result for each job."},
		}),
		quick.Table(4, "gather-many", "Any number of jobs is gathered", []judge.Case[probe.Pool, probe.Outcome]{
			{In: probe.Pool{Jobs: 12_000, Workers: 3}, Want: complete, Why: "Gather must return one result for each job, however many jobs there are."},
		}),
	}
}

func squares(jobs, atOnce int) probe.Gathered {
	want := probe.Gathered{Calls: jobs, AtOnce: atOnce, Returned: true}
	for job := range jobs {
		want.Results = append(want.Results, job*job)
	}
	return want
}

func fits(in probe.Guessing, g matgo.Game) error {
	v, other := in.View, in.View.Seat.Other()
	if slices.ContainsFunc(g.Pile, func(c flowers.Card) bool { return c < 0 || c >= flowers.DeckSize }) {
		return lang.Error("the pile holds something that is not a card")
	}
	pile, shown := flowers.SetOf(g.Pile...), v.Players[other].Shown
	switch {
	case g.Public != v.Public:
		return lang.Error("the game's Public part must be the view's")
	case g.Hands[v.Seat] != v.Hand:
		return lang.Error("the viewer is seat {seat:d}, and keeps the view's Hand", v.Seat)
	case len(g.Pile) != v.Pile:
		return lang.Error("the pile must have {want} cards, and it has {got}", v.Pile, len(g.Pile))
	case pile.Len() != len(g.Pile) || pile&^v.Unseen != 0:
		return lang.Error("the pile may hold only unseen cards, each once")
	case g.Hands[other]&shown != shown:
		return lang.Error("the opponent has shown {shown}, and must still hold them", shown)
	case g.Hands[other] != shown|v.Unseen&^pile:
		return lang.Error("the opponent must hold the unseen cards that are not in the pile")
	}
	return nil
}

func checkFair(t *judge.T, piles judge.Func[probe.Guessing, [][]flowers.Card]) {
	// Four cards have 24 orders. A fair shuffle passes the limit on chi-square
	// in all but one run of a thousand million.
	const orders, each, limit = 24, 100, 91
	in := probe.Guessing{Seed: t.Rand.Uint64(), Times: orders * each}
	in.View = matgo.View{Pile: 3, OtherHand: 1, Unseen: flowers.MustSet("1G 3G 8G 11G")}
	runs := piles.Run(t, in, in)

	counts := map[[3]flowers.Card]int{}
	for _, pile := range runs[0] {
		var order [3]flowers.Card
		copy(order[:], pile)
		counts[order]++
	}
	chiSquare, most := float64(each*max(0, orders-len(counts))), 0
	for _, n := range counts {
		chiSquare += float64((n-each)*(n-each)) / each
		most = max(most, n)
	}
	if chiSquare > limit {
		t.Fail(judge.Failure{
			Call: showGuessing(in),
			Got:  lang.Text("{piles} different piles in {guesses} guesses, one of them {most} times", len(counts), in.Times, most),
			Want: lang.Text("{piles} different piles, each about {each} times", orders, each),
			Why:  "Each unseen card must be as likely as any other in each place of the pile, and in the opponent's hand.",
		})
	}
	if !slices.EqualFunc(runs[0], runs[1], slices.Equal) {
		t.Fail(judge.Failure{Call: showGuessing(in), Why: "The same seed gave different guesses. Nothing but v and r may decide a guess."})
	}
}

func showGuessing(in probe.Guessing) string {
	v := in.View
	return lang.Text("Guess(v, r), where v has Seat {seat:d} and Pile {pile}\nHand {hand}\nUnseen {unseen}\nand the opponent has shown {shown}",
		v.Seat, v.Pile, v.Hand, v.Unseen, v.Players[v.Seat.Other()].Shown)
}

func showFeeding(in probe.Feeding) string {
	if in.Cancel {
		return lang.Text("Feed(ctx, {jobs}, jobs), cancelled after {received} received", in.Count, in.Receive)
	}
	return fmt.Sprintf("Feed(ctx, %d, jobs)", in.Count)
}

func showFed(f probe.Fed) string {
	switch {
	case !f.Returned:
		return lang.Text("sent {sent}, and did not return", f.Sent)
	case !f.Closed:
		return lang.Text("sent {sent}, and left the channel open", f.Sent)
	}
	return lang.Text("sent {sent}, and closed the channel", f.Sent)
}

func showPool(in probe.Pool) string {
	return lang.Text("Gather(jobs, {workers}, square), with {jobs} jobs counted from 0", in.Workers, in.Jobs)
}

const noReturn lang.Message = "no return: its goroutines wait for ever (a deadlock)"

func showOutcome(o probe.Outcome) string {
	switch {
	case !o.Returned:
		return noReturn.String()
	case !o.Complete:
		return lang.Text("results that are missing, doubled or wrong")
	}
	return lang.Text("one result for each job")
}

func showGathered(g probe.Gathered) string {
	if !g.Returned {
		return noReturn.String()
	}
	return lang.Text("{results}, from {calls} calls, {atOnce} at a time", g.Results, g.Calls, g.AtOnce)
}
