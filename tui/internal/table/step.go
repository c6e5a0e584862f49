package table

import (
	"context"
	"time"

	"hanpan/internal/lang"
)

// Step is something that happens by itself: a frame of an animation (Do) or
// a bot's move (Think). After a key or a click, the shell cancels the step
// that is under way and asks for the next again.
type Step struct {
	// Pause is how long the present frame stays first, at normal speed.
	// Think runs during it.
	Pause time.Duration
	// Do changes the table. An error stops the game and is shown.
	Do func() error
	// Think, if set, runs on another goroutine, never two at once, and must
	// not touch the table. Play then makes its move, in place of Do. Turn sets both.
	Think func(ctx context.Context) (move any, err error)
	Play  func(move any) error
	// NewRound marks a demo's step that clears away a finished round.
	// The tour moves on to the next game there.
	NewRound bool
}

// Idle reports whether this is the zero Step.
func (s Step) Idle() bool { return s.Do == nil && s.Think == nil }

// After returns a step that calls do after a pause.
func After(pause time.Duration, do func()) Step {
	return Step{Pause: pause, Do: func() error { do(); return nil }}
}

// Bot chooses a seat's move from its view. It may be slow, and it may fail:
// it can stand for a solution, a child process or the moves of a record.
type Bot[View, Move any] func(ctx context.Context, view View) (Move, error)

// Turn returns the step in which a bot thinks about a view and play makes its move.
func Turn[View, Move any](pause time.Duration, bot Bot[View, Move], view View, play func(Move) error) Step {
	return Step{
		Pause: pause,
		Think: func(ctx context.Context) (any, error) { return bot(ctx, view) },
		Play: func(answer any) error {
			move, ok := answer.(Move)
			if !ok {
				return lang.Error("the game went another way when it was played again")
			}
			return play(move)
		},
	}
}
