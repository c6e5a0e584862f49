// Package botgame referees one game between bots, and keeps such games as records.
package botgame

import (
	"context"

	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
)

// Game is a game as it was played: one call of its contest's Play.
type Game struct {
	Seed uint64 `json:"seed"`
	// Swapped means that the record's second player had the first seat.
	Swapped bool     `json:"swapped,omitempty"`
	Moves   []string `json:"moves"`
	// Gain is the first seat's, in the unit of the game.
	Gain float64 `json:"gain"`
	// Forfeit, if set, says why the moves end early.
	Forfeit string `json:"forfeit,omitempty"`
}

// Rules is a game with its options.
type Rules struct {
	Game      string `json:"game"`
	Rules     string `json:"rules"`
	Decks     int    `json:"decks,omitempty"`
	H17       bool   `json:"h17,omitempty"`
	Surrender bool   `json:"surrender,omitempty"`
	SixFive   bool   `json:"six_five,omitempty"`
	FreshShoe bool   `json:"fresh_shoe,omitempty"`
}

// RulesOf returns the part of a setup that bears on a game between bots.
func RulesOf(s games.Setup) Rules {
	game, _ := catalog.ByID(s.Game) // Contest refuses an unknown one
	if set, _ := game.RuleSet(s.Rules); !set.Has(games.Decks) {
		return Rules{Game: s.Game, Rules: s.Rules}
	}
	return Rules{s.Game, s.Rules, s.Decks, s.H17, s.Surrender, s.SixFive, s.FreshShoe}
}

// Setup returns the setup of the game that seed deals.
func (r Rules) Setup(seed uint64) games.Setup {
	return games.Setup{
		Game: r.Game, Rules: r.Rules, Seed: seed, Seats: 2,
		Decks: r.Decks, H17: r.H17, Surrender: r.Surrender, SixFive: r.SixFive, FreshShoe: r.FreshShoe,
	}
}

// Contest returns how bots play under the rules, or why they cannot.
func (r Rules) Contest() (*games.Contest, error) {
	game, err := catalog.ByID(r.Game)
	set, known := game.RuleSet(r.Rules)
	switch {
	case err != nil:
		return nil, err
	case game.Contest == nil:
		return nil, lang.Error("{game:q} is no game for bots", r.Game)
	case !known || set.NoBot != nil:
		return nil, lang.Error("bots play no game {game:q} with the rules {rules:q}", r.Game, r.Rules)
	case set.Has(games.Decks) && (r.Decks < 1 || r.Decks > 8):
		return nil, lang.Error("a shoe cannot hold {decks} decks", r.Decks)
	}
	return game.Contest, nil
}

// Play plays the game that the setup's seed deals. After a *games.SeatError,
// the game holds the moves that came before.
func Play(ctx context.Context, contest *games.Contest, setup games.Setup, seats [2]games.Bot) (Game, error) {
	log := games.MoveLog{BotSeed: games.Mix(setup.Seed, "luck")}
	gain, err := contest.Play(ctx, setup, seats, &log)
	return Game{Seed: setup.Seed, Moves: log.Moves, Gain: gain}, err
}
