// Package matgo is the launcher's table for matgo.
package matgo

import (
	"context"
	"time"

	"hanpan/internal/games"
	referee "hanpan/internal/games/matgo"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/table"
)

// How long frames stay.
const (
	dealPause   = 500 * time.Millisecond
	eventPause  = 600 * time.Millisecond
	callPause   = 1400 * time.Millisecond
	botPause    = 700 * time.Millisecond
	resultPause = 6 * time.Second
)

// The near seat is drawn at the bottom, with its hand face up.
const near, far = matgo.You, matgo.Computer

// Bot plays a seat.
type Bot = table.Bot[matgo.View, matgo.Move]

// Seat is a player. Only the first seat may be a person, who has no Bot.
type Seat struct {
	Name string
	Bot  Bot
}

type game struct {
	env       *table.Env
	seats     [2]Seat
	match     *matgo.Match
	animation table.Animation[scene]

	cursor int
	// asking holds the ways to play the chosen card, when there are several.
	asking []matgo.Move
}

// Open opens a table against the setup's opponent.
func Open(env *table.Env) (table.Table, error) {
	seats := [2]Seat{{Name: "You"}, {Name: "Computer", Bot: Computer(env.Setup)}}
	if env.Demo {
		seats = [2]Seat{{"South", seats[far].Bot}, {"North", seats[far].Bot}}
	}
	return OpenWith(seats)(env)
}

// Computer returns the bot of the setup's level.
func Computer(s games.Setup) Bot {
	return func(ctx context.Context, v matgo.View) (matgo.Move, error) {
		return referee.Opponent(ctx, s)(v), ctx.Err()
	}
}

// OpenWith returns the opener of a table with these players.
func OpenWith(seats [2]Seat) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		return newGame(env, seats, referee.NewMatch(env.Setup)), nil
	}
}

func newGame(env *table.Env, seats [2]Seat, match *matgo.Match) *game {
	g := &game{env: env, seats: seats, match: match}
	g.animation.Show(g.still())
	return g
}

func (g *game) names() [2]string { return [2]string{g.seats[near].Name, g.seats[far].Name} }

// deal moves the deal on by one step or by all, and shows where it stands.
func (g *game) deal(advance func()) func() {
	return func() {
		advance()
		g.animation.Show(g.still())
		g.cursor = g.still().firstMatch()
	}
}

func (g *game) play(m matgo.Move) error {
	before := g.still()
	events, err := g.match.Play(m)
	if err != nil {
		return err
	}
	g.asking, g.cursor = nil, g.still().firstMatch()
	g.animate(before, events)
	return nil
}

func (g *game) Next() table.Step {
	m := g.match
	switch {
	case g.animation.Busy():
		return g.animation.Step()
	case m.Stage == matgo.Dealing:
		return table.After(dealPause, g.deal(m.Advance))
	case m.Stage == matgo.Running && g.seats[m.Game.Turn].Bot != nil:
		return table.Turn(botPause, g.seats[m.Game.Turn].Bot, m.Game.View(m.Game.Turn), g.play)
	case m.Stage == matgo.Running || !g.env.Demo:
		return table.Step{}
	case m.Game == nil:
		return table.After(callPause, g.deal(m.Advance))
	}
	step := table.After(resultPause, g.deal(m.Advance))
	step.NewRound = true
	return step
}

func (g *game) Rule() table.Rule { return g.animation.Now().rule }

// asks reports whether the game is waiting for the person, in a phase.
func (g *game) asks(phase matgo.Phase) bool {
	m := g.match
	return !g.animation.Busy() && m.Stage == matgo.Running && m.Game.Phase == phase && g.seats[m.Game.Turn].Bot == nil
}

func (g *game) name(seat dealing.Seat) string { return g.seats[seat].Name }
