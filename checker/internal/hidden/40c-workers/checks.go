// Package workers holds the hidden tests of lesson 40c.
package workers

import (
	"fmt"
	"strings"

	"hanpan/checker/internal/hidden/40c-workers/probe"
	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
	flowers "hanpan/solutions/34-flowers"
)

// Checks returns the lesson's checks.
func Checks() []judge.Check {
	send := judge.Call(probe.Send, func(hands []flowers.Set) string {
		return lang.Text("Send(hands, jobs), where hands holds {hands}", list(hands))
	}).Shown(showStream)
	work := judge.Call(probe.Work, func(hands []flowers.Set) string {
		return lang.Text("Work(jobs, results, rate), where rate counts a hand's cards\nand jobs brings {hands}", list(hands))
	}).Shown(showStream)
	rateAll := judge.Call(probe.RateAll, showPool).Shown(showRated)
	inTurns := judge.Call(probe.RateAllInTurns, showPool).Shown(func(complete bool) string {
		if complete {
			return lang.Text("one rating for each hand")
		}
		return lang.Text("ratings that are missing, doubled or wrong")
	})
	type (
		sent    = probe.Stream[flowers.Set]
		answers = probe.Stream[int]
	)
	one := []flowers.Set{flowers.MustSet("1G 3G")}
	three := []flowers.Set{flowers.MustSet("8G 8Y"), flowers.MustSet("1G 2Y 3T"), flowers.MustSet("5Y")}

	return []judge.Check{
		send.Table(1, "send-table", "Every hand is sent in order, and the channel is closed", []judge.Case[[]flowers.Set, sent]{
			{In: one, Want: sent{Sent: one, Returned: true, Closed: true}, Why: "The one hand is sent, and then the channel is closed."},
			{In: three, Want: sent{Sent: three, Returned: true, Closed: true}, Why: "The channel is closed once, after the last hand."},
			{Want: sent{Returned: true, Closed: true}, Why: "With no hands, the channel is closed at once."},
		}),
		work.Table(2, "work-table", "Every job is answered, and results stays open", []judge.Case[[]flowers.Set, answers]{
			{In: one, Want: answers{Sent: []int{2}, Returned: true}, Why: "The rating comes from rate, and results stays open for other workers."},
			{In: three, Want: answers{Sent: []int{2, 3, 1}, Returned: true}, Why: "A worker goes on until jobs is closed."},
			{Want: answers{Returned: true}, Why: "A worker that gets no job sends nothing."},
		}),
		rateAll.Table(3, "rate-all-table", "Each hand is rated once, by exactly that many workers", []judge.Case[probe.Pool, probe.Rated]{
			{In: probe.Pool{Hands: 3, Workers: 1}, Want: rated(3, 1), Why: "One worker rates one hand after another."},
			{In: probe.Pool{Hands: 5, Workers: 2}, Want: rated(5, 2), Why: "Two workers work at the same time."},
			{In: probe.Pool{Hands: 2, Workers: 4}, Want: rated(2, 2), Why: "Workers without a job just end."},
			{In: probe.Pool{Workers: 2}, Want: rated(0, 0), Why: "No hands give no ratings."},
			{In: probe.Pool{Hands: 12, Workers: 5}, Want: rated(12, 5), Why: "Five workers work at the same time."},
		}),
		inTurns.Table(3, "rate-all-in-turns", "No rating is lost, however the workers take turns", []judge.Case[probe.Pool, bool]{
			{In: probe.Pool{Hands: 40, Workers: 4}, Want: true, Why: "Here the workers take turns at every statement, which brings out a data race."},
		}),
	}
}

func showPool(in probe.Pool) string {
	return lang.Text("RateAll(hands, {workers}, rate), with {hands} hands that rate 1, 2 and so on", in.Workers, in.Hands)
}

func rated(hands, atOnce int) probe.Rated {
	want := probe.Rated{Calls: hands, AtOnce: atOnce, Returned: true}
	for i := range hands {
		want.Ratings = append(want.Ratings, i+1)
	}
	return want
}

func list[T any](items []T) string {
	if len(items) == 0 {
		return lang.Text("nothing{#in a list}")
	}
	var texts []string
	for _, item := range items {
		texts = append(texts, fmt.Sprint(item))
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func showStream[T any](s probe.Stream[T]) string {
	switch {
	case !s.Returned:
		return lang.Text("sent {sent}, and did not return", list(s.Sent))
	case !s.Closed:
		return lang.Text("sent {sent}, and left the channel open", list(s.Sent))
	}
	return lang.Text("sent {sent}, and closed the channel", list(s.Sent))
}

func showRated(r probe.Rated) string {
	if !r.Returned {
		return lang.Text("no return: its goroutines wait for ever (a deadlock)")
	}
	return lang.Text("{ratings}, from {calls} calls of rate, {atOnce} at a time", r.Ratings, r.Calls, r.AtOnce)
}
