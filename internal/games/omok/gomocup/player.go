package gomocup

import (
	"context"
	"math/rand/v2"

	"hanpan/internal/games/omok/levels"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	brain "hanpan/solutions/33-brain"
)

// Player is who answers the manager.
type Player struct {
	Name, Version string
	// Choose may find engine.Blocked on the board.
	Choose brain.Chooser
	// Side picks a colour to play after a swap opening.
	Side func(context.Context, renju.View) grid.Stone
}

// Hard returns the hard level, which varies its play by r.
func Hard(version string, r *rand.Rand) Player {
	return Player{
		Name: "Hanpan", Version: version, Choose: levels.Tournament(r),
		Side: func(ctx context.Context, v renju.View) grid.Stone { return levels.Favoured(ctx, v, r) },
	}
}
