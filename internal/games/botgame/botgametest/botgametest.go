// Package botgametest makes records for tests.
package botgametest

import (
	"testing"

	"hanpan/internal/games"
	"hanpan/internal/games/botgame"
	"hanpan/internal/games/catalog"
)

// Record returns some games between Ann and Bo, who take turns in the first
// seat. They play as the game's first and last baseline.
func Record(t testing.TB, id string, count int) *botgame.Record {
	t.Helper()
	game, err := catalog.ByID(id)
	if err != nil {
		t.Fatal(err)
	}
	r := &botgame.Record{Version: botgame.Version, Rules: botgame.RulesOf(game.Default(0)), Players: [2]string{"Ann", "Bo"}}
	baselines := game.Contest.Baselines(r.Setup(0))
	for i := range count {
		g, err := botgame.Play(t.Context(), game.Contest, r.Setup(uint64(i)), [2]games.Bot{baselines[0].Bot, baselines[len(baselines)-1].Bot})
		if err != nil {
			t.Fatal(err)
		}
		g.Swapped = i%2 == 1 && !game.Contest.Solo
		r.Games = append(r.Games, g)
	}
	return r
}
