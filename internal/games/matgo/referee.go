// Package matgo is matgo's text side, and the place of its thorough tests.
package matgo

import (
	"context"
	"io"

	"hanpan/internal/games"
	dealing "hanpan/solutions/36-dealing"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// Referee plays, explains and simulates matgo.
type Referee struct{}

// NewMatch returns the match that a setup describes.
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

// Play plays a match against the computer.
func (Referee) Play(ctx context.Context, s games.Setup, in io.Reader, out io.Writer) error {
	return matgo.PlayText(in, out, NewMatch(s), Opponent(ctx, s))
}
