// Package twocard is the launcher's table for two-card.
package twocard

import (
	"context"
	"time"

	"hanpan/internal/games"
	referee "hanpan/internal/games/twocard"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	twocard "hanpan/solutions/06-twocard"
	"hanpan/tui/internal/table"
)

// Judge decides a deal.
type Judge = table.Bot[hands.Deal, compare.Result]

// A round turns up the player's cards, then the computer's, and is then judged.
const (
	playerUp = 2
	allUp    = 4
)

type game struct {
	env   *table.Env
	judge Judge
	deals *twocard.Game

	deal   hands.Deal
	up     int
	judged bool
	result compare.Result
	tally  twocard.Tally
}

// Open opens a table that the solution judges.
func Open(env *table.Env) (table.Table, error) {
	return OpenWith(func(_ context.Context, d hands.Deal) (compare.Result, error) { return d.Result(), nil })(env)
}

// OpenWith returns the opener of a table with another judge.
func OpenWith(judge Judge) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		luck, err := referee.Luck(env.Setup)
		if err != nil {
			return nil, err
		}
		g := &game{env: env, judge: judge, deals: twocard.NewGame(luck)}
		g.deal = g.deals.Next()
		return g, nil
	}
}

func (g *game) nextRound() {
	g.deal, g.up, g.judged = g.deals.Next(), 0, false
	g.env.Setup.Scene = ""
}

// Seats implements table.Seater. All that a seat does is to deal.
func (g *game) Seats() []string { return []string{games.YouName.String()} }

// InProgress implements table.Keeper. No round rests on a choice, so none is lost.
func (g *game) InProgress() bool { return false }

func (g *game) Next() table.Step {
	switch {
	case g.up == playerUp:
		return table.After(900*time.Millisecond, func() { g.up++ })
	case g.up < allUp:
		return table.After(300*time.Millisecond, func() { g.up++ })
	case !g.judged:
		return table.Turn(0, g.judge, g.deal, func(result compare.Result) error {
			g.judged, g.result, g.tally = true, result, g.tally.Add(result)
			return nil
		})
	case g.env.Watching():
		step := table.After(2500*time.Millisecond, g.nextRound)
		step.NewRound = true
		return step
	}
	return table.Step{}
}

func (g *game) Controls() table.Controls {
	if !g.judged {
		return table.Skip("Turning the cards over", func() { g.up = allUp })
	}
	return table.Controls{Choices: []table.Choice{{Label: "Deal again", Letter: 'd', Do: g.nextRound}}}
}

func (g *game) Rule() table.Rule {
	switch {
	case !g.judged:
		return table.Rule{Lesson: "05-draw", Func: "Number"}
	case g.deal.Player.IsPair() != g.deal.Computer.IsPair():
		return table.Rule{Lesson: "03-pairs", Func: "Judge"}
	}
	return table.Rule{Lesson: "02-compare", Func: "Sums"}
}
