// Package compare decides a round by its two sums.
package compare

// Result is how a round ended.
type Result int

// The three ways in which a round can end.
const (
	// TODO(task 1): number these 0, 1 and 2, with iota.
	Draw         Result = 0
	PlayerWins   Result = 0
	ComputerWins Result = 0
)

// Sums returns the result of a round in which the higher sum wins.
func Sums(player, computer int) Result {
	// TODO(task 2): compare the two sums.
	return Draw
}

// Announce returns the sentence that tells the player the result.
func Announce(result Result) string {
	// TODO(task 3): return one of the three sentences.
	return ""
}
