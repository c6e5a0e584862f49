// Task 2: the chips are taken even from a player who has too few. Test first, and
// subtract afterwards.
package pointers

func (p *Player) Pay(chips int) bool {
	p.Chips -= chips
	return p.Chips >= 0
}
