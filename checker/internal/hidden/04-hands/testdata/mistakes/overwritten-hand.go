// Task 4: the player's hand is overwritten before it is given to the computer, so both get
// the same one. Build a new Deal from the old one.
package hands

func (d Deal) Swapped() Deal {
	d.Player = d.Computer
	d.Computer = d.Player
	return d
}
