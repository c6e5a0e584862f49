// Package pointers changes bets and chips where they are, not in a copy.
package pointers

// Player is someone at the table.
type Player struct {
	Name  string
	Chips int
}

// Double doubles the number that bet points to.
func Double(bet *int) {
	*bet = *bet * 2
}

// Pay takes the chips from the player, and reports whether there were enough.
// A player who has too few keeps them all.
func (p *Player) Pay(chips int) bool {
	if p.Chips < chips {
		return false
	}
	p.Chips -= chips
	return true
}

// Richest returns a pointer to the first of the players with the most chips,
// or nil if there are no players.
func Richest(players []Player) *Player {
	var richest *Player
	for i := range players {
		if richest == nil || players[i].Chips > richest.Chips {
			richest = &players[i]
		}
	}
	return richest
}
