// Given: what the manager says with INFO.

package brain

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	renju "hanpan/lessons/29-renju"
)

// Limits are the terms of a match.
type Limits struct {
	Turn   time.Duration // for one move; 0 means at once
	Match  time.Duration // for the whole game; 0 means no limit
	Left   time.Duration // what is left of Match
	Memory int64         // in bytes; 0 means no limit
	Rules  renju.Rules
}

// forever is the protocol's longest time, about 25 days.
const forever = math.MaxInt32 * time.Millisecond

// DefaultLimits returns the limits that hold until the manager gives others.
func DefaultLimits() Limits {
	return Limits{Turn: time.Second, Match: forever, Left: forever}
}

// Info notes a limit, given as "key value". It ignores a key that it does not know.
func (e *Engine) Info(text string) error {
	key, value := Split(text)
	if key == "" {
		return errors.New("INFO needs a key and a value")
	}
	limits := e.limits
	n, err := strconv.ParseInt(value, 10, 64)
	millis := time.Duration(min(max(n, 0), math.MaxInt32)) * time.Millisecond

	switch key = strings.ToLower(key); key {
	case "timeout_turn":
		limits.Turn = millis
	case "timeout_match":
		limits.Match, limits.Left = millis, millis
	case "time_left":
		// A manager may report that the engine is already late.
		limits.Left, n = millis, 0
	case "max_memory":
		limits.Memory = n
	case "rule":
		rules, ok := map[int64]renju.Rules{0: renju.Freestyle, 1: renju.Standard, 4: renju.Renju}[n]
		if !ok {
			return fmt.Errorf("rule %d is not supported: use 0 (freestyle), 1 (standard) or 4 (renju)", n)
		}
		limits.Rules = rules
	default:
		return nil
	}
	if err != nil || n < 0 {
		return fmt.Errorf("%s needs a whole number from 0 up, not %q", key, value)
	}
	e.limits = limits
	return nil
}
