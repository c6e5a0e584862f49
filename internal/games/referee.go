package games

import (
	"context"
	"io"
)

// Referee is a game's text side: play --plain, explain and sim. An error
// means bad input, and names its cause and the next step.
type Referee interface {
	Play(ctx context.Context, s Setup, in io.Reader, out io.Writer) error
	Explain(s Setup, q Question) (Report, error)
	// Sim calls progress, from any goroutine, with the rounds done so far.
	Sim(ctx context.Context, s Setup, rounds int, progress func(done int)) (Report, error)
}

// Question is a position to explain, as it was typed.
type Question struct {
	Args  []string
	Stdin io.Reader

	// Up is the blackjack dealer's upcard.
	Up string

	// Matgo's multipliers. Carry is at least 1.
	Goes, Shakes, Carry int
	Gobak               bool
}

// Report is an answer in words. With --json it is marshalled instead, and
// the command line adds the version field.
type Report interface {
	Words() string
}
