package omok

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"hanpan/internal/games"
	"hanpan/internal/games/omok/levels"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// Tally is the result of many games between two bots, which take turns to begin.
type Tally struct {
	Rules   string    `json:"rules"`
	Rounds  int       `json:"rounds"`
	Players [2]string `json:"players"`
	Wins    [2]int    `json:"wins"`
	Draws   int       `json:"draws"`
	// FirstMoveWins counts the games won by whichever seat began.
	FirstMoveWins int `json:"first_move_wins"`
}

// Words returns the tally as a few lines.
func (t Tally) Words() string {
	share := func(n int) string { return fmt.Sprintf("%d (%.1f%%)", n, 100*float64(n)/float64(max(t.Rounds, 1))) }
	words := lang.Text("Games of {rules} omok: {games}. The seats took turns to begin.\n", Game().RuleName(t.Rules), t.Rounds)
	for seat, level := range t.Players {
		words += lang.Text("Seat {seat} ({level}) won {share}.\n", seat+1, games.LevelName(level), share(t.Wins[seat]))
	}
	return words + lang.Text("Drawn: {draws}.\nThe side that began won {wins}.\n", share(t.Draws), share(t.FirstMoveWins))
}

// Sim plays the setup's level against the easy one. Each game has a random
// source of its own, and no clock, so every machine gets the same result.
func (Referee) Sim(ctx context.Context, s games.Setup, rounds int, progress func(done int)) (games.Report, error) {
	if s.Level == games.Human {
		return nil, lang.Error("sim lets the computer play itself: choose the level easy, medium or hard")
	}
	start, err := Start(s)
	if err != nil {
		return nil, err
	}
	tally := Tally{Rules: start.Rules().String(), Players: [2]string{s.Level, games.Easy}}
	var mu sync.Mutex
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for round := 0; round < rounds && groupCtx.Err() == nil; round++ {
		g := start.View().Game()
		group.Go(func() error {
			beginner, first := round%2, g.Turn()
			r := rand.New(rand.NewPCG(s.Seed, uint64(round)))
			winner, err := playOut(groupCtx, g, tally.Players[beginner], tally.Players[1-beginner], r)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			tally.Rounds++
			switch winner {
			case grid.Empty:
				tally.Draws++
			case first:
				tally.Wins[beginner]++
				tally.FirstMoveWins++
			default:
				tally.Wins[1-beginner]++
			}
			if progress != nil {
				progress(tally.Rounds)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return tally, ctx.Err()
}

// playOut lets two levels finish g, and returns the winner.
func playOut(ctx context.Context, g *renju.Game, first, second string, r *rand.Rand) (grid.Stone, error) {
	var bots [2]search.Bot
	for i, level := range []string{first, second} {
		bot, err := levels.Untimed(level, r)
		if err != nil {
			return grid.Empty, err
		}
		bots[i] = bot
	}
	for turn := 0; !g.Over(); turn++ {
		p, err := bots[turn%2](ctx, g.View())
		if err := errors.Join(err, ctx.Err()); err != nil {
			return grid.Empty, err
		}
		if _, err := g.Play(p); err != nil {
			return grid.Empty, err
		}
	}
	winner, _ := g.Winner()
	return winner, nil
}
