// Task 1: some number is never drawn, as with rand.IntN(10) + 1, which ends at 10.
package main

import "math/rand/v2"

func drawNumber() int {
	return rand.IntN(highest-1) + 1
}
