package omok

import (
	"context"
	"math/rand/v2"
	"slices"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
)

// openingStones are placed at random, so that the games of a match differ.
const openingStones = 4

func contest() *games.Contest {
	return &games.Contest{
		Play:   playBots,
		Script: func(next games.NextMove) games.Bot { return games.Bot{Omok: games.Scripted(next, readPoint)} },
		Outcome: func(player string, _ float64, moves int) lang.Message {
			return lang.With("{player} wins in {moves} moves", player, moves)
		},
		Baselines: func(games.Setup) []games.Baseline {
			return []games.Baseline{{Name: "medium", Bot: botOf(search.Medium)}, {Name: "easy", Bot: botOf(search.Easy)}}
		},
		Deals: 3, Wrap: withOpening,
		Base: 50, Scale: 50, Unit: "percent of games won, a draw counting half",
	}
}

// playBots plays one game. The gain is 1, 0 or -1.
func playBots(ctx context.Context, s games.Setup, seats [2]games.Bot, log *games.MoveLog) (float64, error) {
	rules, err := renju.ParseRules(s.Rules)
	if err != nil {
		return 0, err
	}
	g, err := renju.NewGame(rules, 0)
	if err != nil {
		return 0, err
	}
	write := func(p grid.Point) string { return game.Name(p, g.Size()) }
	for seat := 0; !g.Over(); seat = 1 - seat {
		if err := games.Turn(ctx, log, seat, seats[seat].Omok, g.View(), g.Play, write); err != nil {
			return 0, err
		}
	}
	winner, _ := g.Winner()
	return map[grid.Stone]float64{rules.First(): 1, rules.First().Other(): -1}[winner], nil
}

func readPoint(text string, v renju.View) (grid.Point, error) {
	p, err := game.ParseName(text, len(v.Board))
	return p, Reword(err)
}

func botOf(level func(*rand.Rand) search.Bot) games.Bot {
	return games.Bot{Omok: func(ctx context.Context, v renju.View, seed uint64) (grid.Point, error) {
		return level(games.Rand(seed))(ctx, v)
	}}
}

// withOpening places a game's first stones for the bot, within three points of the centre.
func withOpening(bot games.Bot) games.Bot {
	return games.Bot{Omok: func(ctx context.Context, v renju.View, seed uint64) (grid.Point, error) {
		if stones := slices.DeleteFunc(slices.Collect(v.Board.Points()), v.Board.Free); len(stones) >= openingStones {
			return bot.Omok(ctx, v, seed)
		}
		for r, corner := games.Rand(seed), len(v.Board)/2-3; ; {
			if p := (grid.Point{Row: corner + r.IntN(7), Col: corner + r.IntN(7)}); v.Allows(p) {
				return p, nil
			}
		}
	}}
}
