// Package probe calls lesson 40.
package probe

import (
	"cmp"
	"slices"

	flowers "hanpan/solutions/34-flowers"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
)

type Dealt struct {
	Hands [2]flowers.Set
	Floor flowers.Set
	Carry int
}

// Outcome is the part of a result that the lesson deals with.
type Outcome struct {
	Ending matgo.Ending
	Winner dealing.Seat
	Payout int
}

type Position struct {
	Hand, Floor flowers.Set
	Blanks      int
}

type Viewer struct {
	Game matgo.Game
	Seat dealing.Seat
}

// Seen is a view, and whether taking it changed the game.
type Seen struct {
	View    matgo.View
	Changed bool
}

type Finished struct {
	Standing matgo.Standing
	Outcome  Outcome
}

func Opening(in Dealt) Outcome {
	r := matgo.Opening(in.Hands, in.Floor, in.Carry)
	return Outcome{r.Ending, r.Winner, r.Payout}
}

// Moves sorts the moves, since any order is right.
func Moves(in Position) []matgo.Move {
	moves := matgo.Moves(in.Hand, in.Floor, in.Blanks)
	slices.SortFunc(moves, func(a, b matgo.Move) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), int(a.Card-b.Card)) })
	return moves
}

func View(in Viewer) Seen {
	g := in.Game
	g.Pile = slices.Clone(g.Pile)
	view := g.View(in.Seat)
	return Seen{view, g.Public != in.Game.Public || g.Hands != in.Game.Hands || !slices.Equal(g.Pile, in.Game.Pile)}
}

func Record(in Finished) matgo.Standing {
	in.Standing.Record(matgo.Result{Ending: in.Outcome.Ending, Winner: in.Outcome.Winner, Payout: in.Outcome.Payout})
	return in.Standing
}
