// Task 1: only full batches are made, so the rounds that are left over are never played.
package edge

func Split(rounds, size int) []Batch {
	var batches []Batch
	for i := range rounds / size {
		batches = append(batches, Batch{Number: i, Rounds: size})
	}
	return batches
}
