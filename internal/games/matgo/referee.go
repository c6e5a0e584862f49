// Package matgo is matgo's text side, and the place of its thorough tests.
package matgo

import (
	"context"
	"io"

	"hanpan/internal/games"
	"hanpan/internal/games/prompt"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// Referee plays, explains and simulates matgo.
type Referee struct{}

// NewMatch returns a match that waits for its first deal, whatever the setup's scene.
func NewMatch(s games.Setup) *matgo.Match {
	return matgo.NewMatch(dealing.Rules(s.Rules), s.Rand())
}

// Opponent returns the bot of the setup's level. Cancelling ctx hurries it.
func Opponent(ctx context.Context, s games.Setup) matgo.Bot {
	if s.Level == games.Easy {
		return matgo.Greedy
	}
	return rollout.Bot(ctx, rollout.Guesses, s.Seed)
}

// Play plays a match against the computer, or between two people.
func (Referee) Play(ctx context.Context, s games.Setup, in io.Reader, out io.Writer) error {
	match, _, err := Open(s)
	if err != nil {
		return err
	}
	c := console{Console: prompt.New(in, out), match: match, names: TwoPeople()}
	if s.Level != games.Human {
		c.names, c.bot = [2]string{games.YouName.String(), games.ComputerName.String()}, Opponent(ctx, s)
		c.brief = s.Scene == ""
	}
	return c.play()
}
