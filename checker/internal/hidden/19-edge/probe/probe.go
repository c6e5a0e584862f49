// Package probe calls lesson 19.
package probe

import (
	"runtime"
	"slices"
	"sync"

	"hanpan/checker/internal/hooks"
	edge "hanpan/solutions/19-edge"
)

type Cut struct{ Rounds, Size int }

func Split(in Cut) []edge.Batch { return edge.Split(in.Rounds, in.Size) }

type Source struct {
	Seed  uint64
	Batch edge.Batch
}

// Rand returns the first numbers of the batch's source.
func Rand(in Source) [2]uint64 {
	r := in.Batch.Rand(in.Seed)
	return [2]uint64{r.Uint64(), r.Uint64()}
}

// crowd counts the calls that are under way at once. On one thread, a call
// that yields lets every other goroutine that can run catch up, so the count
// does not depend on the clock or on the machine's load.
type crowd struct {
	mu           sync.Mutex
	inside, peak int
}

// visit stays for a while, and runs done as it leaves.
func (c *crowd) visit(done func()) {
	c.mu.Lock()
	c.inside++
	c.peak = max(c.peak, c.inside)
	c.mu.Unlock()
	for range 100 {
		runtime.Gosched()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.inside--
	done()
}

// Seen is what was counted, and the most calls that ran at once.
type Seen struct {
	Counts []int
	AtOnce int
}

func (c *crowd) seen(counts *[]int) Seen {
	c.mu.Lock()
	defer c.mu.Unlock()
	return Seen{slices.Clone(*counts), c.peak}
}

// Record has each of the goroutines record 10 rounds. Counts are the totals that were reported.
func Record(goroutines int) Seen {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var (
		c      crowd
		totals []int
		wg     sync.WaitGroup
	)
	meter := &edge.Meter{Report: func(total edge.Tally) { c.visit(func() { totals = append(totals, total.Rounds) }) }}
	for range goroutines {
		wg.Go(func() { meter.Record(edge.Tally{Rounds: 10}) })
	}
	wg.Wait()
	return c.seen(&totals)
}

// RecordInTurns is Record, with the goroutines taking turns at every statement.
func RecordInTurns(goroutines int) Seen {
	defer hooks.Interleave()()
	return Record(goroutines)
}

type Work struct{ Batches, Workers int }

// Share calls Run. Counts say how often each batch had been played when it returned.
func Share(in Work) Seen {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer hooks.SkipWaits()()
	var c crowd
	batches, played := make([]edge.Batch, in.Batches), make([]int, in.Batches)
	for n := range in.Batches {
		batches[n] = edge.Batch{Number: n, Rounds: 10}
	}
	edge.Run(batches, in.Workers, func(b edge.Batch) { c.visit(func() { played[b.Number]++ }) })
	return c.seen(&played)
}

// ShareInTurns is Share, with the goroutines taking turns at every statement.
func ShareInTurns(in Work) Seen {
	defer hooks.Interleave()()
	return Share(in)
}
