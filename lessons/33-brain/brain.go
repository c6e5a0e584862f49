// Package brain speaks the Gomocup protocol, so that a bot can play in
// tournaments and on other people's boards.
package brain

import (
	"context"
	"time"

	grid "hanpan/lessons/26-grid"
)

// ParseXY reads a point as the protocol writes it: "x,y", the column first.
func ParseXY(text string) (grid.Point, error) {
	// TODO(task 1): cut at the comma, and read both numbers.
	return grid.Point{}, nil
}

// Split returns a line's first word in upper case, and the rest of the line.
// Neither has space around it.
func Split(line string) (command, rest string) {
	// TODO(task 2): cut the line at its first space.
	return "", ""
}

// Budget returns how long to think about a move: four fifths of what the
// limits allow, since the answer takes time to arrive.
func (l Limits) Budget() time.Duration {
	// TODO(task 3): work out what is allowed, and leave a margin.
	return 0
}

// Handle obeys one line, and returns the reply, or "" if there is none. Serve
// deals with END and with the lines of a BOARD.
func (e *Engine) Handle(ctx context.Context, line string) string {
	// TODO(task 4): switch on the command, and call the engine's methods.
	return ""
}
