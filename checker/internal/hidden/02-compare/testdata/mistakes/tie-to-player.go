// Task 2: equal sums go to the player. That happens if they have no case of their own, or
// if >= or <= catches them before it.
package compare

func Sums(player, computer int) Result {
	if player >= computer {
		return PlayerWins
	}
	return ComputerWins
}
