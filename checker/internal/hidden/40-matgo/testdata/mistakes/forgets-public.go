// Task 3: the view has no Public part. Set it like any other field:
// Public: g.Public.
package matgo

import (
	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
)

func (g *Game) View(seat dealing.Seat) View {
	other := seat.Other()
	unseen := g.Hands[other] &^ g.Players[other].Shown
	return View{
		Seat:      seat,
		Hand:      g.Hands[seat],
		OtherHand: g.Hands[other].Len(),
		Pile:      len(g.Pile),
		Unseen:    unseen | flowers.SetOf(g.Pile...),
	}
}
