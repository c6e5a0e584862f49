package bout

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hanpan/checker/bots"
	"hanpan/internal/games"
	"hanpan/internal/userfile"
)

// Version is that of the record format.
const Version = 1

// mostBytes is far more than any record needs.
const mostBytes = 1 << 20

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
	if s.Game != games.Blackjack {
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

// Record is some games of a match. It holds no card, as the seeds deal them again.
type Record struct {
	Version int `json:"version"`
	Rules
	// Players has no second name in blackjack.
	Players [2]string `json:"players"`
	Games   []Game    `json:"games"`
}

// Seated returns the players of game i, by seat.
func (r *Record) Seated(i int) [2]string {
	if r.Games[i].Swapped {
		return [2]string{r.Players[1], r.Players[0]}
	}
	return r.Players
}

// Outcome says how game i ended.
func (r *Record) Outcome(i int) string {
	g, names := r.Games[i], r.Seated(i)
	winner, gain := names[0], g.Gain
	if gain < 0 {
		winner, gain = names[1], -gain
	}
	switch {
	case g.Forfeit != "":
		return g.Forfeit
	case r.Game == games.Blackjack:
		return fmt.Sprintf("%s: %+g chips in %d rounds", names[0], g.Gain, ShoeRounds)
	case gain == 0:
		return "Nobody wins"
	case r.Game == games.Omok:
		return fmt.Sprintf("%s wins in %d moves", winner, len(g.Moves))
	}
	return fmt.Sprintf("%s gains %g", winner, gain)
}

// Load reads a record, and has the referee go through all its games.
func Load(ctx context.Context, path string) (*Record, error) {
	text, err := userfile.Read(path, mostBytes)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w. Name a record that hanpan arena --out wrote", path, err)
	}
	r, err := decode(ctx, text)
	if err != nil {
		return nil, fmt.Errorf("cannot replay %s: %w. Name a record that hanpan arena --out wrote", path, err)
	}
	return r, nil
}

func decode(ctx context.Context, text []byte) (*Record, error) {
	var r Record
	err := json.Unmarshal(text, &r)
	game, known := games.ByID(r.Game)
	switch {
	case r.Version > Version:
		return nil, fmt.Errorf("it has version %d, which needs a newer hanpan; this one reads version %d", r.Version, Version)
	case err != nil:
		return nil, fmt.Errorf("it is not a whole record (%w)", err)
	case r.Version != Version || len(r.Games) == 0:
		return nil, errors.New("it is not a record of games")
	case !known || !slices.ContainsFunc(game.RuleSets, func(set games.RuleSet) bool { return set.ID == r.Rules.Rules }),
		bots.CheckRules(r.Game, r.Rules.Rules) != nil:
		return nil, fmt.Errorf("bots play no game %q with the rules %q", r.Game, r.Rules.Rules)
	case r.Game == games.Blackjack && (r.Decks < 1 || r.Decks > 8):
		return nil, fmt.Errorf("a shoe cannot hold %d decks", r.Decks)
	}
	for i, g := range r.Games {
		if err := g.check(ctx, r.Rules); err != nil {
			return nil, fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	return &r, nil
}

func (g Game) check(ctx context.Context, rules Rules) error {
	left := g.Moves
	script := Script(func() (move string, ok bool) {
		if ok = len(left) > 0; ok {
			move, left = left[0], left[1:]
		}
		return move, ok
	})
	again, err := Play(ctx, rules.Setup(g.Seed), [2]bots.Bot{script, script})
	switch {
	case g.Forfeit != "" && errors.Is(err, errNoMoreMoves):
		return nil
	case err != nil:
		return fmt.Errorf("move %d: %w", len(again.Moves)+1, err)
	case len(left) > 0 || g.Forfeit != "":
		return fmt.Errorf("it goes on after the game's end at move %d", len(again.Moves))
	case again.Gain != g.Gain:
		return fmt.Errorf("its moves gain %g, but it says %g", again.Gain, g.Gain)
	}
	return nil
}
