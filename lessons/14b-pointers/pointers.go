// Package pointers changes bets and chips where they are, not in a copy.
package pointers

// Player is someone at the table.
type Player struct {
	Name  string
	Chips int
}

// Double doubles the number that bet points to.
func Double(bet *int) {
	// TODO(task 1): change the caller's variable.
}

// Pay takes the chips from the player, and reports whether there were enough.
// A player who has too few keeps them all.
func (p *Player) Pay(chips int) bool {
	// TODO(task 2): refuse, or take the chips away.
	return false
}

// Richest returns a pointer to the first of the players with the most chips,
// or nil if there are no players.
func Richest(players []Player) *Player {
	// TODO(task 3): point into the slice.
	return &Player{}
}
