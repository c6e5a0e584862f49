// Task 2: whatever is not a win counts as a loss. Equal sums are a third case.
package compare

func Sums(player, computer int) Result {
	if player > computer {
		return PlayerWins
	}
	return ComputerWins
}
