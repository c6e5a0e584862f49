package arena

import (
	"context"
	"math/rand/v2"
	"slices"

	"hanpan/checker/bots"
	"hanpan/internal/games"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	search "hanpan/solutions/32-search"
	matgo "hanpan/solutions/40-matgo"
	rollout "hanpan/solutions/41-rollout"
)

const (
	mostDeals = 1_000_000
	// matgoGuesses keeps the Monte Carlo bots quick enough for a class.
	matgoGuesses = 30
	// openingStones are placed at random, so that games of omok differ.
	openingStones = 4
)

// sport is how a game is played and scored in the arena.
type sport struct {
	// house are the solutions' bots, the lesson's own first.
	house []*entrant
	// deals is the default length of a match.
	deals int
	// solo bots do not meet: each is compared with the first of house on the same cards.
	solo bool
	// A score is base + scale × the mean gain of a game, and unit says what that is.
	base, scale float64
	unit        string
	// equip, if set, adapts a bot for one match.
	equip func(bots.Bot) bots.Bot
}

func sportOf(s games.Setup) sport {
	switch s.Game {
	case games.Blackjack:
		return sport{
			house: []*entrant{houseEntrant("basic", blackjackBot(strategy.Basic(s.H17))), houseEntrant("mimic", blackjackBot(strategy.Mimic{}))},
			deals: 10_000, solo: true, equip: remembering,
			scale: 10, unit: "chips in 100 rounds, more than basic strategy on the same shoes",
		}
	case games.Seotda:
		return sport{
			house: []*entrant{houseEntrant("equity", seotdaBot(equity.Choose)), houseEntrant("caller", seotdaBot(equity.Caller)), houseEntrant("raiser", seotdaBot(equity.Raiser))},
			deals: 300, scale: 1, unit: "chips won in a hand",
		}
	case games.Omok:
		return sport{
			house: []*entrant{houseEntrant("medium", omokBot(search.Medium)), houseEntrant("easy", omokBot(search.Easy))},
			deals: 3, equip: withOpening,
			base: 50, scale: 50, unit: "percent of games won, a draw counting half",
		}
	}
	monteCarlo := func(ctx context.Context, v matgo.View, seed uint64) (matgo.Move, error) {
		return rollout.Choose(ctx, v, matgoGuesses, seed), nil
	}
	greedy := func(_ context.Context, v matgo.View, _ uint64) (matgo.Move, error) { return matgo.Greedy(v), nil }
	return sport{
		house: []*entrant{houseEntrant("rollout", bots.Bot{Matgo: monteCarlo}), houseEntrant("greedy", bots.Bot{Matgo: greedy})},
		deals: 10, scale: 1, unit: "points won in a round",
	}
}

func luck(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func blackjackBot(p blackjack.Player) bots.Bot {
	return bots.Bot{Blackjack: func(_ context.Context, v blackjack.View, _ uint64) (blackjack.Move, error) {
		if v.Phase == blackjack.Insuring {
			return blackjack.Decline, nil
		}
		return p.Decide(v.Turn), nil
	}}
}

func seotdaBot(bot equity.Bot) bots.Bot {
	return bots.Bot{Seotda: func(_ context.Context, v equity.View, seed uint64) (betting.Action, error) {
		return bot(v, luck(seed)), nil
	}}
}

func omokBot(level func(*rand.Rand) search.Bot) bots.Bot {
	return bots.Bot{Omok: func(ctx context.Context, v renju.View, seed uint64) (grid.Point, error) {
		return level(luck(seed))(ctx, v)
	}}
}

// remembering asks a strategy about each spot once, which saves nearly all
// questions. A spot is the cards' values and the moves on offer.
func remembering(bot bots.Bot) bots.Bot {
	type spot struct {
		phase                    blackjack.Phase
		values                   [11]uint8
		up                       int
		double, split, surrender bool
	}
	known := map[spot]blackjack.Move{}
	return bots.Bot{Blackjack: func(ctx context.Context, v blackjack.View, seed uint64) (move blackjack.Move, err error) {
		s := spot{phase: v.Phase, up: v.Dealer[0].Value(), double: v.Turn.CanDouble, split: v.Turn.CanSplit, surrender: v.Turn.CanSurrender}
		for _, card := range v.Hands[v.Active].Cards {
			s.values[card.Value()]++
		}
		move, asked := known[s]
		if !asked {
			if move, err = bot.Blackjack(ctx, v, seed); err == nil {
				known[s] = move
			}
		}
		return move, err
	}}
}

// withOpening places a game's first stones for the bot, within three points of the centre.
func withOpening(bot bots.Bot) bots.Bot {
	return bots.Bot{Omok: func(ctx context.Context, v renju.View, seed uint64) (grid.Point, error) {
		if stones := slices.DeleteFunc(slices.Collect(v.Board.Points()), v.Board.Free); len(stones) >= openingStones {
			return bot.Omok(ctx, v, seed)
		}
		for r, corner := luck(seed), len(v.Board)/2-3; ; {
			if p := (grid.Point{Row: corner + r.IntN(7), Col: corner + r.IntN(7)}); v.Allows(p) {
				return p, nil
			}
		}
	}}
}
