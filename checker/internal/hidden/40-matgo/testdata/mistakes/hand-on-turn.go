// Task 3: the view shows the hand of the seat on turn, which gives it away to
// the other seat.
package matgo

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func (g *Game) View(seat dealing.Seat) View {
	other := seat.Other()
	unseen := g.Hands[other] &^ g.Players[other].Shown
	return View{
		Public:    g.Public,
		Seat:      seat,
		Hand:      g.Hands[g.Turn],
		OtherHand: g.Hands[other].Len(),
		Pile:      len(g.Pile),
		Unseen:    unseen | flowers.SetOf(g.Pile...),
	}
}
