// Package seotda is seotda's text side, and the place of its thorough tests.
package seotda

import (
	"context"
	"fmt"
	"io"

	"hanpan/internal/games"
	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
	ranks "hanpan/solutions/21-ranks"
	seotda "hanpan/solutions/25-seotda"
)

// Simple is the id of the rule set without betting.
const Simple = "simple"

// Referee plays, explains and simulates seotda.
type Referee struct{}

// StartSimple returns the simple game that a setup describes.
func StartSimple(s games.Setup) (*ranks.Game, error) {
	if s.Load != "" || s.Save != "" {
		return nil, lang.Error("the simple rules have no match to save or load; leave out --save and --load, or use --rules full")
	}
	return ranks.NewGame(s.Rand()), nil
}

// Play seats one or two people with the lesson's bot. With a file to save to, it saves after every move.
func (Referee) Play(_ context.Context, s games.Setup, in io.Reader, out io.Writer) error {
	if s.Rules == Simple {
		g, err := StartSimple(s)
		if err != nil {
			return err
		}
		return playSimple(prompt.New(in, out), g)
	}

	g, err := Start(s)
	if err != nil {
		return err
	}
	if s.Load != "" {
		fmt.Fprint(out, lang.Text("Resumed {load} at hand {hand}, with its seed {seed}.\n", s.Load, g.Saved().Hand, g.Saved().Seed))
	}
	keep := func(seotda.Saved) error { return nil }
	switch {
	case s.Save != "":
		kept, err := SaveAs(s.Save, g.Saved())
		if err != nil {
			return err
		}
		if kept != "" {
			fmt.Fprint(out, lang.Text("What {save} held is kept as {kept}.\n", s.Save, kept))
		}
		fmt.Fprint(out, lang.Text("Every move is saved to {save}.\n", s.Save))
		keep = func(saved seotda.Saved) error { return Save(s.Save, saved) }
	case s.Load != "":
		fmt.Fprint(out, lang.Text("The file stays as it is. To save your moves to it, start again with --save {load} as well.\n", s.Load))
	}
	c := console{Console: prompt.New(in, out), match: g, people: People(s), names: Names(People(s)), keep: keep}
	return c.play()
}
