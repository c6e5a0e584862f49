// Package levels gives omok's computer opponents by name.
package levels

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
	"hanpan/solutions/engine"
)

// Pace is the longest that a level thinks about a move.
const Pace = 200 * time.Millisecond

// hardNodes is about what the engine visits in Pace on one core. Where it gets
// through them in time, a seed repeats its game exactly.
const hardNodes = 200_000

// New returns the bot of a level, which keeps to Pace and varies its play by r.
// A call waits for any earlier one, so a screen may cancel a move and ask for
// the next at once.
func New(level string, r *rand.Rand) (search.Bot, error) {
	bot, err := untimed(level, r, hardNodes)
	if err != nil {
		return nil, err
	}
	bot = search.Within(Pace, bot)
	var turn sync.Mutex
	return func(ctx context.Context, v renju.View) (grid.Point, error) {
		turn.Lock()
		defer turn.Unlock()
		return bot(ctx, v)
	}, nil
}

// Untimed returns a level's bot with no clock, so that a seed repeats its game
// on any machine, however slow or busy.
func Untimed(level string, r *rand.Rand) (search.Bot, error) {
	return untimed(level, r, hardNodes)
}

func untimed(level string, r *rand.Rand, nodes int) (search.Bot, error) {
	switch level {
	case games.Easy:
		return search.Easy(r), nil
	case games.Medium:
		return search.Medium(r), nil
	case games.Hard:
		return engine.New(r, engine.Options{Nodes: nodes}).Move, nil
	}
	return nil, unknownLevel(level)
}

func unknownLevel(level string) error {
	return lang.Error("omok has no computer level {level:q}: choose {easy}, {medium} or {hard}", level, games.Easy, games.Medium, games.Hard)
}
