// Package probe calls lesson 40c.
package probe

import (
	"runtime"
	"slices"
	"sync/atomic"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/probekit"
	flowers "hanpan/solutions/34-flowers"
	workers "hanpan/solutions/40c-workers"
)

// Stream is what a function sent on a channel, and how it left that channel.
type Stream[T any] struct {
	Sent             []T
	Returned, Closed bool
}

// watch receives from a channel that has room for more than send should put in it.
func watch[T any](room int, send func(chan<- T)) (out Stream[T]) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer hooks.SkipWaits()()
	ch, ended := make(chan T, room), make(chan any)
	go func() {
		defer func() { ended <- recover() }()
		send(ch)
	}()
	fault, _, returned := probekit.Receive(ended)
	if fault != nil {
		panic(fault) // here it fails one call, and not the whole process
	}
	out.Returned = returned
	probekit.Settle()
	for range room + 1 {
		select {
		case value, open := <-ch:
			if out.Closed = !open; open {
				out.Sent = append(out.Sent, value)
			}
		default:
		}
	}
	return out
}

func Send(hands []flowers.Set) Stream[flowers.Set] {
	return watch(len(hands)+1, func(jobs chan<- flowers.Set) { workers.Send(hands, jobs) })
}

func Work(hands []flowers.Set) Stream[int] {
	jobs := make(chan flowers.Set)
	go func() {
		for _, hand := range hands {
			jobs <- hand
		}
		close(jobs)
	}()
	return watch(len(hands)+1, func(results chan<- int) { workers.Work(jobs, results, flowers.Set.Len) })
}

// Pool stands for hands of 1, 2 and so on up to Hands cards, rated by their Len.
type Pool struct{ Hands, Workers int }

// Rated has the ratings sorted. AtOnce counts the calls of rate that began
// while none was allowed to finish.
type Rated struct {
	Ratings       []int
	Calls, AtOnce int
	Returned      bool
}

func RateAll(in Pool) (out Rated) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer hooks.SkipWaits()()
	var hands []flowers.Set
	for i := range in.Hands {
		hands = append(hands, 1<<(i+1)-1)
	}
	var calls atomic.Int64
	gate, done := make(chan struct{}), make(chan []int, 1)
	go func() {
		done <- workers.RateAll(hands, in.Workers, func(hand flowers.Set) int {
			calls.Add(1)
			<-gate
			return hand.Len()
		})
	}()
	probekit.Settle()
	out.AtOnce = int(calls.Load())
	close(gate)
	out.Ratings, _, out.Returned = probekit.Receive(done)
	out.Calls = int(calls.Load())
	slices.Sort(out.Ratings)
	return out
}

// RateAllInTurns reports whether each rating comes back once, when the goroutines
// take turns at every statement. Which ones a race loses would not repeat.
func RateAllInTurns(in Pool) bool {
	defer hooks.Interleave()()
	ratings := RateAll(in).Ratings
	for i, rating := range ratings {
		if rating != i+1 {
			return false
		}
	}
	return len(ratings) == in.Hands
}
