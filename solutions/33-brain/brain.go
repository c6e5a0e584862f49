// Package brain speaks the Gomocup protocol, so that a bot can play in
// tournaments and on other people's boards.
package brain

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	grid "hanpan/solutions/26-grid"
)

// ParseXY reads a point as the protocol writes it: "x,y", the column first.
func ParseXY(text string) (grid.Point, error) {
	x, y, _ := strings.Cut(text, ",")
	col, colErr := strconv.Atoi(strings.TrimSpace(x))
	row, rowErr := strconv.Atoi(strings.TrimSpace(y))
	if colErr != nil || rowErr != nil {
		return grid.Point{}, fmt.Errorf("%q is not a point such as 7,7", text)
	}
	return grid.Point{Row: row, Col: col}, nil
}

// Split returns a line's first word in upper case, and the rest of the line.
// Neither has space around it.
func Split(line string) (command, rest string) {
	command, rest, _ = strings.Cut(strings.TrimSpace(line), " ")
	return strings.ToUpper(command), strings.TrimSpace(rest)
}

// Budget returns how long to think about a move: four fifths of what the
// limits allow, since the answer takes time to arrive.
func (l Limits) Budget() time.Duration {
	allowed := l.Turn
	if l.Match > 0 {
		allowed = min(allowed, l.Left/10)
	}
	return allowed * 4 / 5
}

// Handle obeys one line, and returns the reply, or "" if there is none. Serve
// deals with END and with the lines of a BOARD.
func (e *Engine) Handle(ctx context.Context, line string) string {
	command, rest := Split(line)
	switch command {
	case "":
		return ""
	case "START":
		return Reply("OK", e.Start(rest))
	case "RESTART":
		return Reply("OK", e.Restart())
	case "TAKEBACK":
		return Reply("OK", e.TakeBack(rest))
	case "INFO":
		return Reply("", e.Info(rest))
	case "ABOUT":
		return e.About()
	case "BEGIN":
		return Reply(e.Move(ctx))
	case "TURN":
		if err := e.Oppose(rest); err != nil {
			return Reply("", err)
		}
		return Reply(e.Move(ctx))
	}
	return "UNKNOWN"
}
