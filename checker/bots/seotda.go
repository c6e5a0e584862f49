package bots

import (
	"context"
	"slices"

	seotdaprobe "hanpan/checker/bots/internal/probes/seotda"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
)

func (s *seat) seotda(ctx context.Context, v equity.View, seed uint64) (betting.Action, error) {
	action, err := ask[betting.Action](ctx, s, seotdaprobe.Question{View: v, Seed: seed})
	if legal := v.Round.Legal(); err == nil && !slices.Contains(legal, action) {
		err = illegal("It chose {action:.20q} with {cards}, when the bet to match was {bet}. The rules allow: {legal}.", action, v.Cards, v.Round.High(), legal)
	}
	return action, err
}
