// Package screen holds what an omok screen shows, and what its keys do. It
// knows nothing of terminals.
package screen

import (
	grid "hanpan/lessons/26-grid"
	five "hanpan/lessons/27-five"
)

// Picture returns the board with a line for each row, and the cursor's point
// in square brackets.
func Picture(b grid.Board, cursor grid.Point) string {
	// TODO(task 1): three characters for each point. Import strings for a Builder.
	return ""
}

// Status returns one line about how the game stands.
func (s *State) Status() string {
	// TODO(task 2): the first line of the table that applies.
	return ""
}

// Step moves the cursor one step in direction d, unless that would leave the board.
func (s *State) Step(d five.Direction) {
	// TODO(task 3): look at the next point before you move there.
}

// Press does what the key stands for. Refusal then holds the reason why it
// could not, or nil.
func (s *State) Press(key Key) {
	// TODO(task 4): one case for each key.
}
