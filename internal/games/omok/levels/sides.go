package levels

import (
	"context"
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/solutions/engine"
)

// A quick game takes about a tenth of a second.
const (
	quickNodes, quickMemory = 1500, 256 << 10
	mostQuickGames          = 25
)

// Favoured returns the side that wins more of the quick games which the engine
// plays against itself from v, until ctx is done. Without a majority it is
// Black. The engine's own score misjudges sparse openings, so it is not asked.
func Favoured(ctx context.Context, v renju.View, r *rand.Rand) grid.Stone {
	wins := map[grid.Stone]int{}
	for game := 0; game < mostQuickGames && ctx.Err() == nil; game++ {
		wins[quickGame(ctx, v, r)]++
	}
	if wins[grid.White] > wins[grid.Black] {
		return grid.White
	}
	return grid.Black
}

// quickGame returns the winner, or Empty for a draw or a game that ctx cut short.
func quickGame(ctx context.Context, v renju.View, r *rand.Rand) grid.Stone {
	g, e := v.Game(), engine.New(r, engine.Options{Nodes: quickNodes, Memory: quickMemory})
	for ctx.Err() == nil && !g.Over() {
		p, err := e.Move(ctx, g.View())
		if err == nil {
			_, err = g.Play(p)
		}
		if err != nil {
			break
		}
	}
	winner, _ := g.Winner()
	return winner
}
