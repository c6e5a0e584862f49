// Task 2: equal sums go to the player. >= also holds for equal numbers; a win needs >.
package compare

func Sums(player, computer int) Result {
	if player >= computer {
		return PlayerWins
	}
	return ComputerWins
}
