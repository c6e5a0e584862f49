// Task 1: one row is made and stored many times, so all the rows share their
// points. Call make inside the loop.
package grid

func New(size int) Board {
	b := make(Board, size)
	stones := make([]Stone, size)
	for row := range b {
		b[row] = stones
	}
	return b
}
