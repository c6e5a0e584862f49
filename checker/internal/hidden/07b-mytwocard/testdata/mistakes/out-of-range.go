// Task 1: a number can lie outside 1 to 11, as with rand.IntN(11), which gives 0 to 10.
package main

import "math/rand/v2"

func drawNumber() int {
	return rand.IntN(highest)
}
