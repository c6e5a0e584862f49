// Given: what one seat can see.

package seotda

import (
	"slices"

	hwatu "hanpan/lessons/20-hwatu"
	equity "hanpan/lessons/24-equity"
)

// View is the table as one seat sees it.
type View struct {
	// View has the seat's own cards and the betting. It is all that a bot gets.
	equity.View

	Phase  Phase
	Hand   int // counted from 1
	Leader int
	// Table has every seat's cards. Those that lie face down are zero.
	Table [][]hwatu.Card
	// Gone marks the seats that have left for want of an ante.
	Gone []bool
}

// View returns a copy of what seat can see.
func (g *Game) View(seat int) View {
	v := View{View: g.botView(seat), Phase: g.phase, Hand: g.hand, Leader: g.leader}
	for i, s := range g.round.Seats {
		cards := make([]hwatu.Card, g.held[i])
		if i == seat || g.shown && !s.Folded {
			copy(cards, g.hands[i][:])
		}
		v.Table = append(v.Table, cards)
		v.Gone = append(v.Gone, g.saved.Chips[i] < Ante)
	}
	return v
}

func (g *Game) botView(seat int) equity.View {
	return equity.View{Cards: slices.Clone(g.hands[seat][:g.held[seat]]), Round: g.round.Clone()}
}

// Ask returns the move that bot would make for the seat on turn, or Deal if no
// seat is on turn. It changes nothing.
func (g *Game) Ask(bot equity.Bot) Move {
	if g.phase != Betting {
		return Deal
	}
	return bot(g.botView(g.Turn()), g.source(forBots))
}
