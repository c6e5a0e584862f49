// Task 3: of several players with the most chips, the last is taken. Move on only to a
// player who has more.
package pointers

func Richest(players []Player) *Player {
	var richest *Player
	for i := range players {
		if richest == nil || players[i].Chips >= richest.Chips {
			richest = &players[i]
		}
	}
	return richest
}
