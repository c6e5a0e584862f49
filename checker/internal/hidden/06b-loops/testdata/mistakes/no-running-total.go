// Task 1: the pot equals the number of rounds. That happens if = replaces the total where
// += would add to it, or if each round adds only 1.
package loops

func Pot(rounds int) int {
	pot := 0
	for round := 1; round <= rounds; round++ {
		pot = round
	}
	return pot
}
