// Package matgo is the launcher's table for matgo.
package matgo

import (
	"time"

	"hanpan/internal/games"
	referee "hanpan/internal/games/matgo"
	"hanpan/internal/lang"
	matgo "hanpan/solutions/40-matgo"
	"hanpan/tui/internal/table"
)

// How long frames stay.
const (
	dealPause   = 500 * time.Millisecond
	eventPause  = 600 * time.Millisecond
	callPause   = 1400 * time.Millisecond
	botPause    = 700 * time.Millisecond
	scenePause  = 3 * time.Second
	resultPause = 6 * time.Second
)

// Bot plays a seat.
type Bot = table.Bot[matgo.View, decision]

// Seat is a player. A person has no Bot.
type Seat struct {
	Name string
	Bot  Bot
}

type game struct {
	env       *table.Env
	seats     [2]Seat
	match     *matgo.Match
	script    referee.Script
	animation table.Animation[moment]

	// log and whys are those of this round. whyBack counts back from the latest.
	log     referee.Log
	whys    []table.Why
	whyBack int
	// wholeLog covers the table with the log.
	wholeLog bool

	cursor int
	// asking holds the ways to play the chosen card, when there are several.
	asking []matgo.Move
}

// Open opens a table against the setup's opponent.
func Open(env *table.Env) (table.Table, error) {
	bot := Computer(env.Setup)
	seats := [2]Seat{{Name: games.YouName.String()}, {games.ComputerName.String(), bot}}
	switch names := referee.TwoPeople(); {
	case env.Demo:
		seats = [2]Seat{{lang.Text("South"), bot}, {lang.Text("North"), bot}}
	case env.Setup.Level == games.Human:
		seats = [2]Seat{{Name: names[0]}, {Name: names[1]}}
	}
	return OpenWith(seats)(env)
}

// OpenWith returns the opener of a table with these players.
func OpenWith(seats [2]Seat) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		match, script, err := referee.Open(env.Setup)
		if err != nil {
			return nil, err
		}
		g := newGame(env, seats, match)
		g.script = script
		return g, nil
	}
}

func newGame(env *table.Env, seats [2]Seat, match *matgo.Match) *game {
	g := &game{env: env, seats: seats, match: match}
	g.animation.Show(g.still())
	g.cursor = g.still().firstMatch()
	return g
}

// deal moves the deal on by one step or by all, and shows where it stands.
func (g *game) deal(advance func()) func() {
	return func() {
		advance()
		g.log, g.whys, g.whyBack = nil, nil, 0
		g.script, g.env.Setup.Scene = nil, ""
		g.animation.Show(g.still())
		g.cursor = g.still().firstMatch()
	}
}

// play makes a move. why is nil for a person's.
func (g *game) play(m matgo.Move, why *table.Why) error {
	before := g.still()
	events, err := g.match.Play(m)
	if err != nil {
		return err
	}
	g.asking, g.cursor = nil, g.still().firstMatch()
	var bot table.Rule
	if why != nil {
		why.Move, bot = moveWords(g.name(before.Turn), m), why.Rule
		g.whys = append(g.whys, *why)
	}
	g.animate(before, events, bot)
	return nil
}

func (g *game) Next() table.Step {
	m := g.match
	switch {
	case g.animation.Busy():
		return g.animation.Step()
	case m.Stage == matgo.Dealing:
		return table.After(dealPause, g.deal(m.Advance))
	case m.Stage == matgo.Running && !g.isPerson(m.Game.Turn):
		bot, pause := g.seats[m.Game.Turn].Bot, botPause
		if move, ok := g.script.Next(m); ok && g.env.Demo {
			bot, pause = scripted(bot, move), scenePause
		}
		return table.Turn(pause, bot, m.Game.View(m.Game.Turn), func(d decision) error { return g.play(d.Move, &d.Why) })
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
	return !g.animation.Busy() && m.Stage == matgo.Running && m.Game.Phase == phase && g.isPerson(m.Game.Turn)
}

// InProgress implements table.Keeper. A match has no end, so its balance is always at stake.
func (g *game) InProgress() bool { return g.match.Deal != nil }
