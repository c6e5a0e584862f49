// Package bots lets a student's code take a seat at a game. The code runs in a
// confined child process, sees only its seat's view, and has every answer
// refereed outside that process.
package bots

import (
	"context"
	"fmt"

	"hanpan/internal/games"
	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
	blackjack "hanpan/solutions/17-blackjack"
	betting "hanpan/solutions/23-betting"
	equity "hanpan/solutions/24-equity"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	matgo "hanpan/solutions/40-matgo"
)

// Func chooses a move from a view. The seed is for the bot's own luck, and must
// not lead back to the deal's.
type Func[View, Move any] func(ctx context.Context, view View, seed uint64) (Move, error)

// Bot is a player. Only the function of its own game may be called.
type Bot struct {
	TwoCard   Func[hands.Deal, compare.Result]
	Blackjack Func[blackjack.View, blackjack.Move]
	Seotda    Func[equity.View, betting.Action]
	Omok      Func[renju.View, grid.Point]
	Matgo     Func[matgo.View, matgo.Move]
}

// Lesson returns the id of the lesson whose code plays a game, or "" if there is no such game.
func Lesson(game string) string {
	return map[string]string{
		games.TwoCard: "03-pairs", games.Blackjack: "18-strategy", games.Seotda: "24-equity",
		games.Omok: "32-search", games.Matgo: "41-rollout",
	}[game]
}

// CheckRules refuses a rule set that a lesson's bot cannot play.
func CheckRules(game, rules string) error {
	switch {
	case game == games.Blackjack && rules != "casino":
		return fmt.Errorf("the strategy of %s is for the casino game, not for %s. Leave out --rules", Lesson(game), rules)
	case game == games.Seotda && rules == "simple":
		return fmt.Errorf("the bot of %s bets, and the simple rules have no betting. Leave out --rules", Lesson(game))
	case game == games.Omok && rules == "simple":
		return fmt.Errorf("the simple rules are for two people, so the bot of %s has no seat. Leave out --rules, or choose another", Lesson(game))
	}
	return nil
}

// Cause is the kind of a Fault. It reads on from "the code".
type Cause string

// The causes. The first two keep the code from playing at all.
const (
	NotStarted  Cause = "is not written yet"
	NotBuilt    Cause = "does not build"
	Crashed     Cause = "crashed"
	TooSlow     Cause = "ran out of time"
	OutOfMemory Cause = "ran out of memory"
	Exited      Cause = "ended the program"
	Illegal     Cause = "gave an illegal answer"
)

// Fault is an error for which the student's code is to blame.
type Fault struct {
	Cause Cause
	// Message is ready to show to the student.
	Message string
}

func (f *Fault) Error() string { return f.Message }
