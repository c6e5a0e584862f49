// Package compare decides a round by its two sums.
package compare

// Result is how a round ended.
type Result int

// The three ways in which a round can end.
const (
	Draw Result = iota
	PlayerWins
	ComputerWins
)

// Sums returns the result of a round in which the higher sum wins.
func Sums(player, computer int) Result {
	if player > computer {
		return PlayerWins
	}
	if player < computer {
		return ComputerWins
	}
	return Draw
}

// Announce returns the sentence that tells the player the result.
func Announce(result Result) string {
	if result == PlayerWins {
		return "You win"
	}
	if result == ComputerWins {
		return "The computer wins"
	}
	return "Nobody wins"
}
