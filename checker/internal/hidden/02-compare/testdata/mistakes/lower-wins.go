// Task 2: the lower sum wins. a > b holds when a is the higher one.
package compare

func Sums(player, computer int) Result {
	if player < computer {
		return PlayerWins
	}
	if player > computer {
		return ComputerWins
	}
	return Draw
}
