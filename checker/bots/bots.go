// Package bots lets a student's code take a seat at a game. The code runs in a
// confined child process, sees only its seat's view, and has every answer
// refereed outside that process.
package bots

import (
	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
)

// Func chooses a move from a view: func(ctx, view, seed) (move, error). The
// seed is for the bot's own luck, and must not lead back to the deal's.
type Func[View, Move any] = games.Func[View, Move]

// Bot is a player, with a Func for each game. Only that of its own game may be called.
type Bot = games.Bot

// Lesson returns the id of the lesson whose code plays a game, or "" if there is no such game.
func Lesson(game string) string {
	g, _ := catalog.ByID(game)
	return g.BotLesson
}

// CheckRules refuses an unknown game, and a rule set that its lesson's bot cannot play.
func CheckRules(game, rules string) error {
	g, err := catalog.ByID(game)
	if err != nil {
		return err
	}
	set, _ := g.RuleSet(rules)
	return set.NoBot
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
