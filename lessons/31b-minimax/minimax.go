// Package minimax solves a tiny game: take one stone or two from a pile, and
// win by taking the last.
package minimax

// What a position is worth to the player on turn.
const (
	Win     = 1
	Unknown = 0
	Loss    = -1
)

// Takes returns the numbers of stones that may be taken from the pile.
func Takes(pile int) []int {
	var takes []int
	for take := 1; take <= min(2, pile); take++ {
		takes = append(takes, take)
	}
	return takes
}

// Value returns Win if the player on turn can be sure to win, and else Loss.
func Value(pile int) int {
	// TODO(task 1): negate the value that each take leaves, and keep the best.
	return Unknown
}

// BestTake returns a take that is sure to win, or 1 if there is none. The
// pile must not be empty.
func BestTake(pile int) int {
	// TODO(task 2): look for a take that leaves a loss.
	return 1
}

// Search is like Value, but looks only depth moves ahead. It returns Unknown
// if that is too few to tell.
func Search(pile, depth int) int {
	// TODO(task 3): like Value, with a second base case.
	return Unknown
}
