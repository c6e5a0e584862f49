// Package bout referees one game between bots, and keeps such games as records.
package bout

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"hanpan/checker/bots"
	"hanpan/internal/games"
	matgoreferee "hanpan/internal/games/matgo"
	shoe "hanpan/solutions/15-shoe"
	payout "hanpan/solutions/16-payout"
	blackjack "hanpan/solutions/17-blackjack"
	seotda "hanpan/solutions/25-seotda"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	matgo "hanpan/solutions/40-matgo"
)

// ShoeRounds is the length of a game of blackjack. Bets of one chip cannot
// empty the bankroll in so few rounds.
const ShoeRounds = 10

// Game is a game as it was played: a hand of seotda, a round of matgo, a game
// of omok, or some rounds of blackjack from one shoe.
type Game struct {
	Seed uint64 `json:"seed"`
	// Swapped means that the record's second player had the first seat.
	Swapped bool     `json:"swapped,omitempty"`
	Moves   []string `json:"moves"`
	// Gain is the first seat's, in chips or points. In omok it is 1, 0 or -1.
	Gain float64 `json:"gain"`
	// Forfeit, if set, says why the moves end early.
	Forfeit string `json:"forfeit,omitempty"`
}

// SeatError is a bot's failure to make a move.
type SeatError struct {
	Seat int
	Err  error
}

func (e *SeatError) Error() string { return e.Err.Error() }
func (e *SeatError) Unwrap() error { return e.Err }

// Mix derives a seed, from which the first cannot be worked out. It has 53
// bits, which any reader of JSON keeps.
func Mix(seed uint64, labels ...string) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q", seed, labels))
	return binary.BigEndian.Uint64(sum[:]) >> 11
}

type referee struct {
	Game
	setup games.Setup
	seats [2]bots.Bot
	luck  uint64
}

// Play plays the game that the setup's seed deals. Blackjack has only a first
// seat. After a *SeatError, the game holds the moves that came before.
func Play(ctx context.Context, setup games.Setup, seats [2]bots.Bot) (Game, error) {
	r := &referee{Game: Game{Seed: setup.Seed}, setup: setup, seats: seats, luck: Mix(setup.Seed, "luck")}
	var err error
	switch setup.Game {
	case games.Blackjack:
		err = r.blackjack(ctx)
	case games.Seotda:
		err = r.seotda(ctx)
	case games.Omok:
		err = r.omok(ctx)
	case games.Matgo:
		err = r.matgo(ctx)
	default:
		err = fmt.Errorf("%q is no game for bots", setup.Game)
	}
	return r.Game, err
}

// turn has a bot choose a move, plays it, and writes it down.
func turn[View, Move, Events any](ctx context.Context, r *referee, seat int, bot bots.Func[View, Move], view View, play func(Move) (Events, error), write func(Move) string) error {
	move, err := bot(ctx, view, r.luck+uint64(len(r.Moves)))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil {
		_, err = play(move)
	}
	if err != nil {
		return &SeatError{seat, err}
	}
	r.Moves = append(r.Moves, write(move))
	return nil
}

func (r *referee) blackjack(ctx context.Context) error {
	s := r.setup
	rules := blackjack.Rules{H17: s.H17, Surrender: s.Surrender, SixFive: s.SixFive, FreshShoe: s.FreshShoe}
	g := blackjack.New(rules, shoe.New(s.Decks, s.Rand()), blackjack.Bankroll)
	for range ShoeRounds {
		if _, err := g.Deal(payout.Chip); err != nil {
			return err
		}
		for v := g.View(); v.Phase != blackjack.Betting; v = g.View() {
			if err := turn(ctx, r, 0, r.seats[0].Blackjack, v, g.Play, blackjack.Move.String); err != nil {
				return err
			}
		}
	}
	r.Gain = float64(g.View().Chips-blackjack.Bankroll) / float64(payout.Chip)
	return nil
}

func (r *referee) seotda(ctx context.Context) error {
	g, err := seotda.NewGame(r.setup.Seed, len(r.seats))
	for dealt := false; err == nil && (!dealt || g.Phase() == seotda.Betting || g.Phase() == seotda.Redealing); dealt = true {
		if seat := g.Turn(); g.Phase() == seotda.Betting {
			err = turn(ctx, r, seat, r.seats[seat].Seotda, g.View(seat).View, g.Play, writeAction)
		} else {
			_, err = g.Play(seotda.Deal)
		}
	}
	if err == nil {
		r.Gain = float64(g.Saved().Chips[0] - seotda.Stack)
	}
	return err
}

func (r *referee) omok(ctx context.Context) error {
	rules, err := renju.ParseRules(r.setup.Rules)
	if err != nil {
		return err
	}
	g, err := renju.NewGame(rules, 0)
	if err != nil {
		return err
	}
	for seat := 0; !g.Over(); seat = 1 - seat {
		if err := turn(ctx, r, seat, r.seats[seat].Omok, g.View(), g.Play, pointWriter(g.Size())); err != nil {
			return err
		}
	}
	winner, _ := g.Winner()
	r.Gain = map[grid.Stone]float64{rules.First(): 1, rules.First().Other(): -1}[winner]
	return nil
}

func (r *referee) matgo(ctx context.Context) error {
	m := matgoreferee.NewMatch(r.setup)
	for m.DealAll(); m.Stage == matgo.Running; {
		seat := m.Game.Turn
		if err := turn(ctx, r, int(seat), r.seats[seat].Matgo, m.Game.View(seat), m.Play, writeMatgo); err != nil {
			return err
		}
	}
	r.Gain = float64(m.Balance[0])
	return nil
}
