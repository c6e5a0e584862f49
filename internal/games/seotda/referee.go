// Package seotda is seotda's text side, and the place of its thorough tests.
package seotda

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"hanpan/internal/games"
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
		return nil, errors.New("the simple rules have no match to save or load; leave out --save and --load, or use --rules full")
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
		return ranks.Run(g, in, out)
	}

	g, err := Start(s)
	if err != nil {
		return err
	}
	if s.Load != "" {
		fmt.Fprintf(out, "Resumed %s at hand %d, with its seed %d.\n", s.Load, g.Saved().Hand, g.Saved().Seed)
	}
	keep := func(seotda.Saved) error { return nil }
	switch {
	case s.Save != "":
		kept, err := SaveAs(s.Save, g.Saved())
		if err != nil {
			return err
		}
		if kept != "" {
			fmt.Fprintf(out, "What %s held is kept as %s.\n", s.Save, kept)
		}
		fmt.Fprintf(out, "Every move is saved to %s.\n", s.Save)
		keep = func(saved seotda.Saved) error { return Save(s.Save, saved) }
	case s.Load != "":
		fmt.Fprintf(out, "The file stays as it is. To save your moves to it, start again with --save %s as well.\n", s.Load)
	}
	c := console{in: bufio.NewReader(in), out: out, match: g, people: People(s), names: Names(People(s)), keep: keep}
	return c.play()
}
