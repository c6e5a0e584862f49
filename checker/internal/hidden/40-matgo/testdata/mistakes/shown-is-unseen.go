// Task 3: the cards that the opponent has shown are still unseen.
package matgo

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func (g *Game) View(seat dealing.Seat) View {
	other := seat.Other()
	unseen := g.Hands[other]
	return View{
		Public:    g.Public,
		Seat:      seat,
		Hand:      g.Hands[seat],
		OtherHand: g.Hands[other].Len(),
		Pile:      len(g.Pile),
		Unseen:    unseen | flowers.SetOf(g.Pile...),
	}
}
