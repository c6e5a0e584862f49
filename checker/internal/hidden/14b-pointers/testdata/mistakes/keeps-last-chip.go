// Task 2: a player who has exactly enough is refused.
package pointers

func (p *Player) Pay(chips int) bool {
	if p.Chips > chips {
		p.Chips -= chips
		return true
	}
	return false
}
