// Package probe calls lesson 41.
package probe

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/probekit"
	flowers "hanpan/solutions/34-flowers"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

type Guessing struct {
	View  matgo.View
	Seed  uint64
	Times int
}

type Trial struct {
	Game  matgo.Game
	First matgo.Move
}

// Feeding says how many jobs to receive before cancelling, if Cancel is set.
type Feeding struct {
	Count, Receive int
	Cancel         bool
}

type Fed struct {
	Sent             []int
	Returned, Closed bool
}

type Pool struct{ Jobs, Workers int }

// Gathered has the results sorted. AtOnce counts the calls of work that began
// while none was allowed to finish.
type Gathered struct {
	Results       []int
	Calls, AtOnce int
	Returned      bool
}

func Guess(in Guessing) matgo.Game { return rollout.Guess(in.View, probekit.Rand(in.Seed)) }

func Piles(in Guessing) [][]flowers.Card {
	r := probekit.Rand(in.Seed)
	piles := make([][]flowers.Card, in.Times)
	for i := range piles {
		piles[i] = slices.Clone(rollout.Guess(in.View, r).Pile)
	}
	return piles
}

func Playout(in Trial) int { return rollout.Playout(in.Game, in.First) }

func Feed(in Feeding) (out Fed) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer hooks.SkipWaits()()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if in.Cancel && in.Receive == 0 {
		cancel()
	}
	jobs, returned := make(chan int), make(chan struct{})
	go func() {
		rollout.Feed(ctx, in.Count, jobs)
		close(returned)
	}()
	for range in.Receive {
		probekit.Settle() // Feed must wait for a receiver that is not ready yet
		job, open, _ := probekit.Receive(jobs)
		if !open {
			break
		}
		out.Sent = append(out.Sent, job)
	}
	if in.Cancel {
		probekit.Settle()
		cancel()
	}
	if _, _, out.Returned = probekit.Receive(returned); out.Returned {
		_, open, arrived := probekit.Receive(jobs)
		out.Closed = arrived && !open
	}
	return out
}

// FeedLooks returns how often Feed looks at a context that is cancelled.
func FeedLooks(count int) int {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ctx, returned := probekit.CancelAfter(0), make(chan struct{})
	go func() {
		rollout.Feed(ctx, count, make(chan int))
		close(returned)
	}()
	probekit.Receive(returned)
	return ctx.Looks()
}

func Gather(in Pool) (out Gathered) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer hooks.SkipWaits()()
	jobs := make(chan int)
	go func() {
		for job := range in.Jobs {
			jobs <- job
		}
		close(jobs)
	}()
	var calls atomic.Int64
	gate, done := make(chan struct{}), make(chan []int, 1)
	go func() {
		done <- rollout.Gather(jobs, in.Workers, func(job int) int {
			calls.Add(1)
			<-gate
			runtime.Gosched()
			return job * job
		})
	}()
	probekit.Settle()
	out.AtOnce = int(calls.Load())
	close(gate)
	out.Results, _, out.Returned = probekit.Receive(done)
	out.Calls = int(calls.Load())
	slices.Sort(out.Results)
	return out
}

// Outcome says whether Gather returned, and whether each result was there once.
type Outcome struct{ Returned, Complete bool }

// GatherQuick gathers jobs that take no time, and waits for as long as they get done.
func GatherQuick(in Pool) Outcome {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer hooks.SkipWaits()()
	jobs := make(chan int, in.Jobs)
	for job := range in.Jobs {
		jobs <- job
	}
	close(jobs)
	var calls atomic.Int64
	done := make(chan []int, 1)
	go func() {
		done <- rollout.Gather(jobs, in.Workers, func(job int) int {
			calls.Add(1)
			return job * job
		})
	}()
	for before := int64(-1); calls.Load() > before; {
		before = calls.Load()
		if results, _, returned := probekit.Receive(done); returned {
			slices.Sort(results)
			complete := len(results) == in.Jobs
			for job, result := range results {
				complete = complete && result == job*job
			}
			return Outcome{true, complete}
		}
	}
	return Outcome{}
}

// GatherInTurns is GatherQuick, with the goroutines taking turns at every statement.
func GatherInTurns(in Pool) Outcome {
	defer hooks.Interleave()()
	return GatherQuick(in)
}
