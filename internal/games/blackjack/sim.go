package blackjack

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	twentyone "hanpan/solutions/11-twentyone"
	duel "hanpan/solutions/14-duel"
	payout "hanpan/solutions/16-payout"
	strategy "hanpan/solutions/18-strategy"
	edge "hanpan/solutions/19-edge"
)

// maxRounds keeps the list of batches small.
const maxRounds int64 = 100_000_000_000

// Simulation is the player's result over many rounds.
type Simulation struct {
	Rounds int `json:"rounds"`
	// Edge is the player's mean loss and StdErr its standard error, both in
	// percent of the first bet. Deviation is that of one round, in first bets.
	Edge      float64 `json:"edge_percent"`
	StdErr    float64 `json:"stderr_percent"`
	Deviation float64 `json:"round_deviation"`

	table lang.Message
	net   payout.Money
}

// Words says what was played, and how far the result can be trusted.
func (s Simulation) Words() string {
	verdict := lang.Message("The player loses in the long run.")
	switch {
	case s.Rounds < 100 || math.Abs(s.Edge) < 3*s.StdErr:
		verdict = "These are too few rounds to tell the edge from luck."
	case s.Edge < 0:
		verdict = "The player wins in the long run."
	}
	change := lang.Count(s.Rounds,
		"After {count} round for one chip each, the player's chips have changed by {chips}.",
		"After {count} rounds for one chip each, the player's chips have changed by {chips}.", s.net)
	edge := lang.With("House edge: {edge:.3f}%, with a standard error of {error:.3f} points.", s.Edge, s.StdErr)
	return lang.Join("\n", s.table, change, edge, verdict).String() + "\n"
}

// Sim plays rounds on all cores. A seed gives the same result on any number of them.
func (Referee) Sim(ctx context.Context, s games.Setup, rounds int, progress func(done int)) (games.Report, error) {
	if int64(rounds) > maxRounds {
		return nil, lang.Error("{rounds} rounds are too many. Give --rounds of at most {maxRounds}", rounds, maxRounds)
	}
	table, words := simTable(s)
	tally, err := edge.Simulate(ctx, edge.Plan{Seed: s.Seed, Rounds: rounds, Workers: runtime.GOMAXPROCS(0), Progress: progress}, table)
	if err != nil {
		return nil, err
	}
	return Simulation{
		Rounds: tally.Rounds, Edge: tally.Edge(), StdErr: tally.StdErr(), Deviation: tally.Deviation(),
		table: words, net: tally.Net,
	}, nil
}

func simTable(s games.Setup) (table edge.Table, words lang.Message) {
	switch {
	case s.Rules == simpleRules:
		return evenMoney(simpleRound), "Simple rules. The player stands from 15, as the computer does."
	case s.Rules == duelRules && s.Level == games.Hard:
		return evenMoney(duelRound(true)), "Duel. The player stands on 17, against the smart computer."
	case s.Rules == duelRules:
		return evenMoney(duelRound(false)), "Duel. The player stands on 17, against the plain computer."
	}
	options := []lang.Message{deckCount(s.Decks)}
	for _, option := range []struct {
		on   bool
		name lang.Message
	}{{s.H17, "dealer hits soft 17"}, {s.Surrender, "late surrender"}, {s.SixFive, "6:5 naturals"}, {s.FreshShoe, "a fresh shoe each round"}} {
		if option.on {
			options = append(options, option.name)
		}
	}
	words = lang.With("Casino rules: {options}. The player follows basic strategy.", lang.Join(", ", options...))
	return edge.Casino(tableRules(s), s.Decks, strategy.Basic(s.H17)), words
}

// playRound plays one round of a game that has no bets.
type playRound func(*rand.Rand) (twentyone.Outcome, error)

// evenMoney counts a win as one chip gained, and a loss as one lost.
func evenMoney(round playRound) edge.Table {
	gains := [...]payout.Money{twentyone.PlayerWins: payout.Chip, twentyone.ComputerWins: -payout.Chip}
	return func(r *rand.Rand) func() (payout.Money, error) {
		return func() (payout.Money, error) {
			outcome, err := round(r)
			return gains[outcome], err
		}
	}
}

func simpleRound(r *rand.Rand) (twentyone.Outcome, error) {
	g := twentyone.Shuffled(r)
	for !g.Over() {
		g.Answer(twentyone.ComputerTakes(g.View().Player))
	}
	return g.View().Outcome, nil
}

func duelRound(smart bool) playRound {
	player, computer := duel.StandOn(17), duel.Computer(smart)
	return func(r *rand.Rand) (twentyone.Outcome, error) {
		g := duel.Shuffled(r, computer)
		for {
			v, move := g.View(), twentyone.Stand
			if v.Over {
				return v.Outcome, nil
			}
			if player(v.Player, nil) {
				move = twentyone.Hit
			}
			if _, err := g.Play(move); err != nil {
				return 0, err
			}
		}
	}
}
