// Task 4: the batches are played one after another. Start all the goroutines first, and
// wait only after that loop.
package edge

func Run(batches []Batch, workers int, play func(Batch)) {
	for _, b := range batches {
		play(b)
	}
}
