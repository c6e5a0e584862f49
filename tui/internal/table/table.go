// Package table is the contract between the launcher's shell and a game.
//
// A table wraps a lesson's solution. It has no goroutine, timer or lock: the
// shell calls all its methods and callbacks on one goroutine, except
// Step.Think, and redraws after each.
//
// A demo steps back by opening the table again, and repeating every step, key
// and click but the last. Bots are not asked again: each Turn is given the
// move that it had. So all that a table does must follow from its Setup and
// those moves, slow work belongs in a Turn, and a bot must keep no state, such
// as a random source, that the table or a later move depends on.
//
// A table may also be an Explainer, a Seater, a Sharer and a Keeper. If
// Setup.Scene is set, it opens at that games.Scene; the shell shows the text
// until a demo's next round, or until the table clears Setup.Scene.
package table

import (
	"math/rand/v2"

	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
)

// Table is a game in play. No method changes its state; only the callbacks
// that they hand out do. A table that is an io.Closer is closed on leaving.
type Table interface {
	// Draw paints on felt of at least 80 by 21; a terminal of 120 by 40 gives 120 by 35.
	Draw(c paint.Canvas)
	// Controls returns what the person can do now.
	Controls() Controls
	// Next returns what happens next by itself, or the zero Step to wait for
	// the person. In a demo it plays every seat, round after round.
	Next() Step
	// Rule names the code that decided what just happened.
	Rule() Rule
}

// Opener makes a table. Its error is shown to the person.
type Opener func(env *Env) (Table, error)

// Rule points into a lesson's solution.
type Rule struct {
	// Lesson is an id, such as "13-totals".
	Lesson string
	// Func is a function or a method: "Total", "Game.Play".
	Func string
	// Mine means the student's own code of that lesson, not the solution's.
	Mine bool
}

// Env is what the shell gives a table.
type Env struct {
	Setup games.Setup
	// Demo means that bots play every seat that is not Taken. While none is, the shell
	// ignores clicks, and Controls but for the prompt and keys marked InDemo.
	Demo bool
	// ShowAll turns hidden hands up. It can change between frames of a demo.
	ShowAll bool
	// WhyOpen means that the panel of reasons is open, so Draw may show them on the felt too.
	WhyOpen bool
	// Covered is how many columns at the felt's right side that panel hides.
	Covered int
	// Title, if set, gives the title bar's words in place of the rules and the seed.
	Title func() string
	// Ask opens a box for a line of text, such as a file name. An error from
	// done is shown in the box, which stays open. Call it from a callback.
	Ask func(label lang.Message, initial string, done func(text string) error)

	// taken is the seat that a person has taken over, from 1.
	taken int
}

// BotRand returns a random source for a bot's nth decision. A fresh one for
// each keeps a seed's game the same even if a Think is cancelled and rerun.
func (e *Env) BotRand(n int) *rand.Rand {
	return rand.New(rand.NewPCG(e.Setup.Seed, uint64(n)+1))
}
