package blackjack

import (
	"context"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	shoe "hanpan/solutions/15-shoe"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
	strategy "hanpan/solutions/18-strategy"
)

// shoeRounds is the length of a bot's game. Bets of one chip cannot empty the
// bankroll in so few rounds.
const shoeRounds = 10

func contest() *games.Contest {
	return &games.Contest{
		Play: playShoe, Rounds: shoeRounds,
		Script: func(next games.NextMove) games.Bot { return games.Bot{Blackjack: games.Scripted(next, readMove)} },
		Outcome: func(player string, gain float64, _ int) lang.Message {
			return lang.With("{player}: {gain:+g} chips in {rounds} rounds", player, gain, shoeRounds)
		},
		Baselines: func(s games.Setup) []games.Baseline {
			return []games.Baseline{{Name: "basic", Bot: botOf(strategy.Basic(s.H17))}, {Name: "mimic", Bot: botOf(strategy.Mimic{})}}
		},
		Solo: true, Deals: 10_000, Wrap: remembering,
		Scale: 10, Unit: "chips in 100 rounds, more than basic strategy on the same shoes",
	}
}

// playShoe has only a first seat. The gain is in chips.
func playShoe(ctx context.Context, s games.Setup, seats [2]games.Bot, log *games.MoveLog) (float64, error) {
	g := blackjack.New(tableRules(s), shoe.New(s.Decks, s.Rand()), blackjack.Bankroll)
	for range shoeRounds {
		if _, err := g.Deal(payout.Chip); err != nil {
			return 0, err
		}
		for v := g.View(); v.Phase != blackjack.Betting; v = g.View() {
			if err := games.Turn(ctx, log, 0, seats[0].Blackjack, v, g.Play, blackjack.Move.String); err != nil {
				return 0, err
			}
		}
	}
	return float64(g.View().Chips-blackjack.Bankroll) / float64(payout.Chip), nil
}

func readMove(text string, _ blackjack.View) (blackjack.Move, error) {
	for m := blackjack.Hit; m <= blackjack.Decline; m++ {
		if m.String() == text {
			return m, nil
		}
	}
	return 0, lang.Error("{text:q} is no move of blackjack", text)
}

func botOf(p blackjack.Player) games.Bot {
	return games.Bot{Blackjack: func(_ context.Context, v blackjack.View, _ uint64) (blackjack.Move, error) {
		if v.Phase == blackjack.Insuring {
			return blackjack.Decline, nil
		}
		return p.Decide(v.Turn), nil
	}}
}

// remembering asks a strategy about each spot once, which saves nearly all
// questions. A spot is the cards' values and the moves on offer.
func remembering(bot games.Bot) games.Bot {
	type spot struct {
		phase                    blackjack.Phase
		values                   [11]uint8
		up                       int
		double, split, surrender bool
	}
	known := map[spot]blackjack.Move{}
	return games.Bot{Blackjack: func(ctx context.Context, v blackjack.View, seed uint64) (move blackjack.Move, err error) {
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
