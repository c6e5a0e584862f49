// Positions in place of a running pointer.
package pointers

func Double(bet *int) { *bet += *bet }

func (p *Player) Pay(chips int) bool {
	left := p.Chips - chips
	if left >= 0 {
		*p = Player{Name: p.Name, Chips: left}
	}
	return left >= 0
}

func Richest(players []Player) *Player {
	if len(players) == 0 {
		return nil
	}
	best := len(players) - 1
	for i := best; i >= 0; i-- {
		if players[i].Chips >= players[best].Chips {
			best = i
		}
	}
	return &players[best]
}
