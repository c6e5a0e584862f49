// Given: what the screen remembers, and the keys that it knows.

package screen

import (
	grid "hanpan/lessons/26-grid"
	omok "hanpan/lessons/28-omok"
)

// Key is what a player asks for, whichever key of the keyboard stands for it.
type Key string

// The four steps of the cursor, and the two things to do to the game.
const (
	Up       Key = "Up"
	Down     Key = "Down"
	Left     Key = "Left"
	Right    Key = "Right"
	Place    Key = "Place"
	TakeBack Key = "TakeBack"
)

// State is all that the screen is drawn from.
type State struct {
	Game   *omok.Game
	Cursor grid.Point
	// Refusal is why the latest key did nothing, or nil.
	Refusal error
}

// New returns a new simple game, with the cursor near the middle.
func New() *State {
	return &State{Game: omok.NewSimple(), Cursor: grid.Point{Row: 4, Col: 4}}
}
