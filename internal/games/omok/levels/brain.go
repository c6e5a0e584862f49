package levels

import (
	"context"
	"math/rand/v2"

	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	brain "hanpan/solutions/33-brain"
	"hanpan/solutions/engine"
)

// Tournament returns the hard level for the Gomocup protocol. It thinks until
// the deadline that it is given, and keeps to the manager's memory limit.
func Tournament(r *rand.Rand) brain.Chooser {
	var e *engine.Engine
	var memory int
	return func(ctx context.Context, v renju.View, limits brain.Limits) (grid.Point, error) {
		if want := tableBytes(limits.Memory); want != memory {
			e, memory = engine.New(r, engine.Options{Memory: want}), want
		}
		return e.Move(ctx, v)
	}
}

// tableBytes returns the engine's share of a limit on the whole process.
func tableBytes(limit int64) int {
	const (
		program     = 24 << 20
		least, most = 64 << 10, 48 << 20
	)
	if limit == 0 {
		return most
	}
	// The collector lets the heap grow to twice what is in use.
	return int(min(max((limit-program)/2, least), most))
}
