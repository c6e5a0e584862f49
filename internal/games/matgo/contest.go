package matgo

import (
	"context"
	"fmt"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

// contestGuesses keeps the Monte Carlo bots quick enough for a class.
const contestGuesses = 30

func contest() *games.Contest {
	monteCarlo := func(ctx context.Context, v matgo.View, seed uint64) (matgo.Move, error) {
		return rollout.Choose(ctx, v, contestGuesses, seed), nil
	}
	greedy := func(_ context.Context, v matgo.View, _ uint64) (matgo.Move, error) { return matgo.Greedy(v), nil }
	return &games.Contest{
		Play:   playBots,
		Script: func(next games.NextMove) games.Bot { return games.Bot{Matgo: games.Scripted(next, readMove)} },
		Baselines: func(games.Setup) []games.Baseline {
			return []games.Baseline{{Name: "rollout", Bot: games.Bot{Matgo: monteCarlo}}, {Name: "greedy", Bot: games.Bot{Matgo: greedy}}}
		},
		Deals: 10, Guesses: contestGuesses, Scale: 1, Unit: "points won in a round",
	}
}

// playBots plays one round. The gain is in points.
func playBots(ctx context.Context, s games.Setup, seats [2]games.Bot, log *games.MoveLog) (float64, error) {
	m := NewMatch(s)
	for m.DealAll(); m.Stage == matgo.Running; {
		seat := m.Game.Turn
		if err := games.Turn(ctx, log, int(seat), seats[seat].Matgo, m.Game.View(seat), m.Play, writeMove); err != nil {
			return 0, err
		}
	}
	return float64(m.Balance[0]), nil
}

// writeMove gives a card by its id, since the two pi of a month share a name.
func writeMove(m matgo.Move) string { return fmt.Sprintf("%s %d", m.Kind, m.Card) }

func readMove(text string, v matgo.View) (matgo.Move, error) {
	for _, m := range v.Legal() {
		if writeMove(m) == text {
			return m, nil
		}
	}
	return matgo.Move{}, lang.Error("{text:q} is not a legal move", text)
}
