// Lines are split into fields, the budget is worked out in floats, and commands
// are a table.
package brain

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	grid "hanpan/solutions/26-grid"
)

func ParseXY(text string) (grid.Point, error) {
	var numbers []int
	for part := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.Trim(part, " "))
		if err != nil {
			return grid.Point{Row: -1}, err
		}
		numbers = append(numbers, n)
	}
	if len(numbers) != 2 {
		return grid.Point{}, errors.New("two numbers, please")
	}
	return grid.Point{Col: numbers[0], Row: numbers[1]}, nil
}

func Split(line string) (command, rest string) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return "", ""
	}
	return strings.ToUpper(words[0]), strings.Join(words[1:], " ")
}

func (l Limits) Budget() time.Duration {
	if l.Match != 0 && l.Left < 10*l.Turn {
		return time.Duration(0.08 * float64(l.Left))
	}
	return time.Duration(0.8 * float64(l.Turn))
}

func (e *Engine) Handle(ctx context.Context, line string) string {
	command, rest := Split(line)
	obey, known := map[string]func() (string, error){
		"":         func() (string, error) { return "", nil },
		"START":    func() (string, error) { return "OK", e.Start(rest) },
		"RESTART":  func() (string, error) { return "OK", e.Restart() },
		"TAKEBACK": func() (string, error) { return "OK", e.TakeBack(rest) },
		"INFO":     func() (string, error) { return "", e.Info(rest) },
		"ABOUT":    func() (string, error) { return e.About(), nil },
		"BEGIN":    func() (string, error) { return e.Move(ctx) },
		"TURN": func() (string, error) {
			if err := e.Oppose(rest); err != nil {
				return "", fmt.Errorf("bad turn: %w", err)
			}
			return e.Move(ctx)
		},
	}[command]
	if !known {
		return "UNKNOWN"
	}
	return Reply(obey())
}
