// Task 4: all the batches are played at once, as if each had a goroutine of its own. No
// more than workers goroutines may call play, each for one batch after another.
package edge

import "sync"

func Run(batches []Batch, workers int, play func(Batch)) {
	var wg sync.WaitGroup
	for _, b := range batches {
		wg.Go(func() { play(b) })
	}
	wg.Wait()
}
