package seotda

import (
	"context"

	"hanpan/internal/games"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	seotda "hanpan/solutions/25-seotda"
)

func contest() *games.Contest {
	return &games.Contest{
		Play:   playHeadsUp,
		Script: func(next games.NextMove) games.Bot { return games.Bot{Seotda: games.Scripted(next, readAction)} },
		Baselines: func(games.Setup) []games.Baseline {
			return []games.Baseline{
				{Name: "equity", Bot: BotOf(equity.Choose)}, {Name: "caller", Bot: BotOf(equity.Caller)}, {Name: "raiser", Bot: BotOf(equity.Raiser)},
			}
		},
		Deals: 300, Scale: 1, Unit: "chips won in a hand",
	}
}

// playHeadsUp plays one hand, with its redeals. The gain is in chips.
func playHeadsUp(ctx context.Context, s games.Setup, seats [2]games.Bot, log *games.MoveLog) (float64, error) {
	g, err := seotda.NewGame(s.Seed, len(seats))
	for dealt := false; err == nil && (!dealt || g.Phase() == seotda.Betting || g.Phase() == seotda.Redealing); dealt = true {
		if seat := g.Turn(); g.Phase() == seotda.Betting {
			err = games.Turn(ctx, log, seat, seats[seat].Seotda, g.View(seat).View, g.Play, writeAction)
		} else {
			_, err = g.Play(seotda.Deal)
		}
	}
	if err != nil {
		return 0, err
	}
	return float64(g.Saved().Chips[0] - seotda.Stack), nil
}

func writeAction(a betting.Action) string { return string(a) }

func readAction(text string, _ equity.View) (betting.Action, error) { return betting.Action(text), nil }

// BotOf adapts a bot of lesson 24.
func BotOf(bot equity.Bot) games.Bot {
	return games.Bot{Seotda: func(_ context.Context, v equity.View, seed uint64) (betting.Action, error) {
		return bot(v, games.Rand(seed)), nil
	}}
}
