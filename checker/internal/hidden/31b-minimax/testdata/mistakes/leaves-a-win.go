// Task 2: the bot leaves the other player a win. The value of the pile that is left is theirs.
package minimax

func BestTake(pile int) int {
	for _, take := range Takes(pile) {
		if Value(pile-take) == Win {
			return take
		}
	}
	return 1
}
