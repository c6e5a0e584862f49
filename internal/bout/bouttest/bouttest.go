// Package bouttest makes games and records for tests.
package bouttest

import (
	"context"
	"math/rand/v2"
	"testing"

	"hanpan/checker/bots"
	"hanpan/internal/bout"
	"hanpan/internal/games"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	threats "hanpan/solutions/31-threats"
	matgo "hanpan/solutions/40-matgo"
)

// Games are those that have records.
func Games() []string { return []string{games.Blackjack, games.Seotda, games.Omok, games.Matgo} }

// Bot returns a quick bot for every game.
func Bot() bots.Bot {
	luck := func(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
	return bots.Bot{
		TwoCard: func(_ context.Context, d hands.Deal, _ uint64) (compare.Result, error) { return d.Result(), nil },
		Blackjack: func(_ context.Context, v blackjack.View, _ uint64) (blackjack.Move, error) {
			return strategy.Advise(v), nil
		},
		Seotda: func(_ context.Context, v equity.View, seed uint64) (betting.Action, error) {
			return equity.Random(v, luck(seed)), nil
		},
		Omok: func(_ context.Context, v renju.View, seed uint64) (grid.Point, error) {
			return threats.Greedy(v, luck(seed))
		},
		Matgo: func(_ context.Context, v matgo.View, seed uint64) (matgo.Move, error) {
			return matgo.Random(luck(seed))(v), nil
		},
	}
}

// Record returns some games between Ann and Bo, who take turns in the first seat.
func Record(t testing.TB, id string, count int) *bout.Record {
	t.Helper()
	game, _ := games.ByID(id)
	r := &bout.Record{Version: bout.Version, Rules: bout.RulesOf(game.Default(0)), Players: [2]string{"Ann", "Bo"}}
	for i := range count {
		g, err := bout.Play(t.Context(), r.Setup(uint64(i)), [2]bots.Bot{Bot(), Bot()})
		if err != nil {
			t.Fatal(err)
		}
		g.Swapped = i%2 == 1 && id != games.Blackjack
		r.Games = append(r.Games, g)
	}
	return r
}
