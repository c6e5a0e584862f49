// Task 2: the batch's number is added to the seed, so neighbouring seeds share batches.
// Give NewPCG the two separately.
package edge

import "math/rand/v2"

func (b Batch) Rand(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed+uint64(b.Number), 0))
}
