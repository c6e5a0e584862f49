// Package omok is omok's text side: playing by lines, explaining a position,
// letting the bots play, and records on disk.
package omok

import (
	"context"
	"errors"
	"fmt"
	"io"

	"hanpan/internal/games"
	"hanpan/internal/games/omok/levels"
	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
)

// ErrNoLevel refuses a computer level in the simple game.
var ErrNoLevel = lang.Error("the simple game is for two people: leave out --level, or try --rules freestyle --size 10")

// Referee implements games.Referee for omok.
type Referee struct{}

// Play plays one game by lines of text. With s.Save, it saves after every
// move, so that leaving at any moment loses nothing.
func (Referee) Play(ctx context.Context, s games.Setup, in io.Reader, out io.Writer) error {
	start, err := Start(s)
	if err != nil {
		return err
	}
	g := start.Game
	for _, note := range start.Notes {
		fmt.Fprintln(out, note)
	}
	table, err := seat(ctx, s, g)
	if err != nil {
		return err
	}
	var saveErr error
	if s.Save != "" {
		if err := beginSaving(s.Save, g, out); err != nil {
			return err
		}
		table.Changed = func() {
			if saveErr = Save(s.Save, g); saveErr != nil {
				fmt.Fprint(out, lang.Text("Not saved: {saveErr}.\n", saveErr))
			}
		}
	}

	c := console{prompt.New(in, out), table}
	if g.Rules() == renju.Simple && s.Load == "" {
		err = c.menu()
	} else {
		c.Say("Omok (오목), {rules} rules, on a board of {size} by {size}.", RulesName(g.Rules()), g.Size())
		if table.Computer != nil {
			c.Say("You are {side}, against the {level} level. Seed {seed}.", Side(table.ComputerSide.Other()), games.LevelName(s.Level), s.Seed)
		}
		err = c.play()
	}
	if s.Save != "" && saveErr == nil {
		fmt.Fprint(out, lang.Text("Saved to {save}.\n", s.Save))
	}
	return errors.Join(err, saveErr)
}

// seat returns a table for two people, or for one and the computer.
func seat(ctx context.Context, s games.Setup, g *renju.Game) (game.Table, error) {
	table := game.Table{Game: g.Game, Lettered: g.Rules() != renju.Simple}
	if g.Rules() == renju.Simple || s.Level == games.Human {
		if s.Second {
			return table, lang.Error("--second lets the computer begin, but this game is for two people: leave it out")
		}
		// Medium is the default, and so may not have been asked for.
		if s.Level == games.Easy || s.Level == games.Hard {
			return table, ErrNoLevel
		}
		return table, nil
	}
	bot, err := levels.New(s.Level, s.Rand())
	if err != nil {
		return table, err
	}
	table.ComputerSide = g.Rules().First().Other()
	if s.Second {
		table.ComputerSide = g.Rules().First()
	}
	table.Computer = func() (grid.Point, error) {
		p, err := bot(ctx, g.View())
		return p, errors.Join(err, ctx.Err())
	}
	return table, nil
}

// beginSaving saves once before the first move, so that a bad path costs no game.
func beginSaving(path string, g *renju.Game, out io.Writer) error {
	kept, err := Keep(path, g)
	if err != nil {
		return err
	}
	if kept != "" {
		fmt.Fprint(out, lang.Text("What {path} held is kept as {kept}.\n", path, kept))
	}
	return Save(path, g)
}
