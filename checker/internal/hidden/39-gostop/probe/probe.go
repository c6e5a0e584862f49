// Package probe calls lesson 39.
package probe

import (
	flowers "hanpan/solutions/34-flowers"
	scoring "hanpan/solutions/38-scoring"
	gostop "hanpan/solutions/39-gostop"
)

type TurnEnd struct {
	Base, AtGo int
	Last       bool
}

type Goes struct{ Base, Goes int }

type Cards struct{ Winner, Loser flowers.Set }

type Win struct {
	Cards  Cards
	Stakes gostop.Stakes
}

// Owing is a bill whose base points are all for pi.
type Owing struct {
	Base      int
	Penalties gostop.Penalties
	Stakes    gostop.Stakes
}

type Settled struct {
	Bill gostop.Bill
	OK   bool
}

func After(in TurnEnd) gostop.Next { return gostop.After(in.Base, in.AtGo, in.Last) }
func WithGoes(in Goes) int         { return gostop.WithGoes(in.Base, in.Goes) }

func Judge(in Cards) gostop.Penalties {
	return gostop.Judge(scoring.Best(in.Winner), scoring.Best(in.Loser))
}

func Payout(in Owing) int {
	bill := gostop.Bill{Penalties: in.Penalties, Stakes: in.Stakes}
	bill.Points.Pi = in.Base
	return bill.Payout()
}

func Settle(in Win) Settled {
	bill, ok := gostop.Settle(in.Cards.Winner, in.Cards.Loser, in.Stakes)
	return Settled{bill, ok}
}
