// Package blackjack is blackjack's text side: play --plain, explain and sim.
// The rules themselves are lessons 08 to 19.
package blackjack

import (
	"context"
	"fmt"
	"io"

	"hanpan/internal/games"
	twentyone "hanpan/solutions/11-twentyone"
	duel "hanpan/solutions/14-duel"
	casino "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// The rule sets besides the default, casino.
const (
	simpleRules = "simple"
	duelRules   = "duel"
)

// Referee implements games.Referee.
type Referee struct{}

// Play runs the game of the chosen rule set as lines of text.
func (Referee) Play(_ context.Context, s games.Setup, in io.Reader, out io.Writer) error {
	switch s.Rules {
	case simpleRules:
		return twentyone.Play(in, out, s.Rand())
	case duelRules:
		return duel.Play(in, out, s.Rand(), duel.Computer(s.Level == games.Hard))
	}
	shoe, err := NewShoe(s)
	if err != nil {
		return err
	}
	if s.Scene != "" {
		in = io.MultiReader(&sceneBetLine{out: out}, in)
	}
	g := casino.New(tableRules(s), shoe, casino.Bankroll)
	return casino.Play(g, in, out, strategy.Basic(s.H17))
}

func tableRules(s games.Setup) casino.Rules {
	return casino.Rules{H17: s.H17, Surrender: s.Surrender, SixFive: s.SixFive, FreshShoe: s.FreshShoe}
}

// plural returns "1 deck" or "6 decks".
func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
