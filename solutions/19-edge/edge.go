// Package edge measures the house edge by playing many rounds on every core.
package edge

import (
	"math/rand/v2"
	"sync"
)

// Batch is a share of the rounds, which one goroutine plays from start to end.
type Batch struct {
	Number, Rounds int
}

// Split cuts the rounds into batches of the given size, numbered from 0.
// The last one may be smaller, but is never empty.
func Split(rounds, size int) []Batch {
	var batches []Batch
	for left := rounds; left > 0; left -= size {
		batches = append(batches, Batch{Number: len(batches), Rounds: min(left, size)})
	}
	return batches
}

// Rand returns a new random source that depends only on the seed and the
// batch's number, so it does not matter who plays the batch, or when.
func (b Batch) Rand(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(b.Number)))
}

// Meter adds up the tallies of many goroutines.
type Meter struct {
	// Report is told each new total, by one goroutine at a time.
	Report func(total Tally)

	mu    sync.Mutex
	total Tally
}

// Record adds t to the total, and reports the new total. It is safe to call
// from many goroutines at once.
func (m *Meter) Record(t Tally) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.total = m.total.Plus(t)
	m.Report(m.total)
}

// Run calls play once for each batch, on the given number of goroutines, and
// returns when all the calls have returned.
func Run(batches []Batch, workers int, play func(Batch)) {
	var wg sync.WaitGroup
	for worker := range workers {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for i := worker; i < len(batches); i += workers {
				play(batches[i])
			}
		}()
	}
	wg.Wait()
}
