// Task 4: only one batch is played at a time. That happens without goroutines, with a
// wait inside the loop that starts them, and also if a mutex is held while play runs.
package edge

func Run(batches []Batch, workers int, play func(Batch)) {
	for _, b := range batches {
		play(b)
	}
}
