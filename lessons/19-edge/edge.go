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
	// TODO(task 1): append batches until no round is left.
	return nil
}

// Rand returns a new random source that depends only on the seed and the
// batch's number, so it does not matter who plays the batch, or when.
func (b Batch) Rand(seed uint64) *rand.Rand {
	// TODO(task 2): this gives every batch the same cards.
	return rand.New(rand.NewPCG(0, 0))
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
	// TODO(task 3): lock, add, report and unlock.
}

// Run calls play once for each batch, on the given number of goroutines, and
// returns when all the calls have returned.
func Run(batches []Batch, workers int, play func(Batch)) {
	// TODO(task 4): start the workers, and wait for them.
}
