// Task 4: every batch gets a goroutine of its own. Start only as many as workers, and let
// each play several batches.
package edge

import "sync"

func Run(batches []Batch, workers int, play func(Batch)) {
	var wg sync.WaitGroup
	for _, b := range batches {
		wg.Go(func() { play(b) })
	}
	wg.Wait()
}
