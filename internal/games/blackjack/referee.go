// Package blackjack is blackjack's text side: play --plain, explain and sim.
// The rules themselves are lessons 08 to 19.
package blackjack

import (
	"context"
	"io"

	"hanpan/internal/games"
	"hanpan/internal/games/prompt"
	"hanpan/internal/lang"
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
		return playSimple(prompt.New(in, out), s.Rand())
	case duelRules:
		return playDuel(prompt.New(in, out), s.Rand(), duel.Computer(s.Level == games.Hard))
	}
	shoe, err := NewShoe(s)
	if err != nil {
		return err
	}
	if s.Scene != "" {
		in = io.MultiReader(&sceneBetLine{out: out}, in)
	}
	g := casino.New(tableRules(s), shoe, casino.Bankroll)
	return console{prompt.New(in, out), g, strategy.Basic(s.H17)}.play()
}

func tableRules(s games.Setup) casino.Rules {
	return casino.Rules{H17: s.H17, Surrender: s.Surrender, SixFive: s.SixFive, FreshShoe: s.FreshShoe}
}

func deckCount(n int) lang.Message { return lang.Count(n, "{count} deck", "{count} decks") }
