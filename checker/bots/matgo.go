package bots

import (
	"cmp"
	"context"
	"slices"

	matgoprobe "hanpan/checker/bots/internal/probes/matgo"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

func (s *seat) matgo(ctx context.Context, v matgo.View, seed uint64) (matgo.Move, error) {
	move, err := ask[matgo.Move](ctx, s, matgoprobe.Question{View: v, Seed: seed, Guesses: cmp.Or(s.options.Guesses, rollout.Guesses)})
	if legal := v.Legal(); err == nil && !slices.Contains(legal, move) {
		err = illegal("It chose {move:.30q}. The rules allow: {legal:q}.", move, legal)
	}
	return move, err
}
