// Workers that take the next batch from a channel, and another use of the seed.
package edge

import (
	"math/rand/v2"
	"sync"
)

func Split(rounds, size int) []Batch {
	batches := make([]Batch, (rounds+size-1)/size)
	for i := range batches {
		batches[i] = Batch{i, min(size, rounds-i*size)}
	}
	return batches
}

func (b Batch) Rand(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(b.Number)+1, ^seed))
}

func (m *Meter) Record(t Tally) {
	m.mu.Lock()
	m.total = t.Plus(m.total)
	m.Report(m.total)
	m.mu.Unlock()
}

func Run(batches []Batch, workers int, play func(Batch)) {
	queue := make(chan Batch)
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			for b := range queue {
				play(b)
			}
		})
	}
	for _, b := range batches {
		queue <- b
	}
	close(queue)
	wg.Wait()
}
