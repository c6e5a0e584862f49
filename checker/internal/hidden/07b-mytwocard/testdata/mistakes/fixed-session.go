// Task 1: every run has the same numbers, as when they are typed into the program, or come from a source with a fixed seed.
package main

func drawHand() hand {
	return hand{first: 4, second: 9}
}
