package games

import (
	"context"

	"hanpan/internal/lang"
)

// Contest is how bots play a game against each other: in the arena, and again from its records.
type Contest struct {
	// Play plays the game that the setup's seed deals, each move through Turn. It returns the first seat's gain.
	Play func(ctx context.Context, s Setup, seats [2]Bot, log *MoveLog) (gain float64, err error)
	// Script returns a bot that makes the moves as Play wrote them, for whichever seat.
	Script func(next NextMove) Bot
	// Outcome, if set, words a game's result in place of "Ann gains 3". The
	// player is the winner, or in a Solo game the only one.
	Outcome func(player string, gain float64, moves int) lang.Message
	// Rounds, if set, is how many rounds of the launcher's table make one game.
	Rounds int

	// Baselines returns the solutions' bots, the lesson's own first.
	Baselines func(Setup) []Baseline
	// Solo bots do not meet: each is compared with the first baseline on the same cards.
	Solo bool
	// Deals is the default length of a match.
	Deals int
	// Guesses, if set, lowers the effort of students' Monte Carlo bots to that of the baseline.
	Guesses int
	// Wrap, if set, adapts a bot for one match.
	Wrap func(Bot) Bot
	// A score is Base + Scale × the mean gain of a game, and Unit says what that is.
	Base, Scale float64
	Unit        lang.Message
}

// Baseline is a solution's bot, against which others are measured.
type Baseline struct {
	Name string
	Bot  Bot
}

// MoveLog collects the moves of one game.
type MoveLog struct {
	// BotSeed is the bots' seed for the first move. It goes up by one with each.
	BotSeed uint64
	Moves   []string
}

// SeatError is a bot's failure to make a move.
type SeatError struct {
	Seat int
	Err  error
}

func (e *SeatError) Error() string { return e.Err.Error() }
func (e *SeatError) Unwrap() error { return e.Err }

// Turn has a bot choose a move, plays it, and writes it down.
func Turn[View, Move, Events any](ctx context.Context, log *MoveLog, seat int, bot Func[View, Move], view View, play func(Move) (Events, error), write func(Move) string) error {
	move, err := bot(ctx, view, log.BotSeed+uint64(len(log.Moves)))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil {
		_, err = play(move)
	}
	if err != nil {
		return &SeatError{seat, err}
	}
	log.Moves = append(log.Moves, write(move))
	return nil
}

// NextMove gives the written moves of a game, one at each call.
type NextMove func() (move string, ok bool)

// ErrNoMoreMoves is the error of a scripted bot that has no move left.
var ErrNoMoreMoves = lang.Error("the moves end before the game does")

// Scripted returns the function of a bot that reads its moves.
func Scripted[View, Move any](next NextMove, read func(string, View) (Move, error)) Func[View, Move] {
	return func(_ context.Context, v View, _ uint64) (none Move, _ error) {
		if text, ok := next(); ok {
			return read(text, v)
		}
		return none, ErrNoMoreMoves
	}
}
