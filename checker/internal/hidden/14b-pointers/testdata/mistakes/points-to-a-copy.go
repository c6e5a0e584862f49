// Task 3: the pointer leads out of the slice, as when it is the address of range's
// variable, which holds a copy. &players[i] is the player in the slice.
package pointers

func Richest(players []Player) *Player {
	var richest *Player
	for _, p := range players {
		if richest == nil || p.Chips > richest.Chips {
			richest = &p
		}
	}
	return richest
}
