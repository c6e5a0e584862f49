// Task 4: both sides end up with the computer's hand. That happens if the player's hand
// is overwritten before it is handed over, or if d.Computer is used for both.
package hands

func (d Deal) Swapped() Deal {
	d.Player = d.Computer
	d.Computer = d.Player
	return d
}
