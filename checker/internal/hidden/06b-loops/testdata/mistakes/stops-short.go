// Task 1: the last round is left out. < stops before rounds, and <= takes it in.
package loops

func Pot(rounds int) int {
	pot := 0
	for round := 1; round < rounds; round++ {
		pot += round
	}
	return pot
}
