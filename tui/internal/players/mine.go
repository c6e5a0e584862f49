// Package players opens the launcher's tables for other players than the
// solutions: a student's own code, or the moves of a record.
package players

import (
	"context"
	"errors"
	"sync"

	"hanpan/checker/bots"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/tables"
)

const mineName lang.Message = "Your bot"

// Loader builds the student's code as it is saved now, and starts it.
type Loader func(ctx context.Context) (bot bots.Bot, stop func(), err error)

// Mine is a student's code in the launcher. After a fault it is loaded again,
// so that the student can mend it and go on from the same position.
type Mine struct {
	load Loader

	mu  sync.Mutex
	bot bots.Bot
	// stop is nil while no code is loaded.
	stop func()
}

// Load loads the code for the first time.
func Load(ctx context.Context, load Loader) (m *Mine, err error) {
	m = &Mine{load: load}
	m.bot, m.stop, err = load(ctx)
	return m, err
}

// Close stops the code.
func (m *Mine) Close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.unload()
}

func (m *Mine) unload() {
	if m.stop != nil {
		m.stop()
	}
	m.stop = nil
}

// Open implements table.Opener.
func (m *Mine) Open(env *table.Env) (table.Table, error) {
	game, err := tables.ByID(env.Setup.Game)
	if err != nil {
		return nil, err
	}
	env.Title = func() string {
		return lang.Text("YOUR CODE · {rules} · seed {seed}", game.RuleName(env.Setup.Rules), env.Setup.Seed)
	}
	why := table.Why{
		Text: lang.Text("Your own code chose this. It gives an answer and no reasons, so none are shown. Press c to read it."),
		Rule: table.Rule{Lesson: game.BotLesson, Func: game.BotFunc, Mine: true},
	}
	return game.Mine(table.Player{Name: mineName.String(), Why: why, Use: func(ctx context.Context, move func(bots.Bot) error) error {
		return m.use(ctx, game.BotLesson, move)
	}})(env)
}

func (m *Mine) use(ctx context.Context, lesson string, move func(bots.Bot) error) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stop == nil {
		m.bot, m.stop, err = m.load(ctx)
	}
	if err == nil {
		err = move(m.bot)
	}
	if fault, ok := errors.AsType[*bots.Fault](err); ok {
		m.unload()
		err = lang.Error("{folder}: {cause}\nMend it, save it, and choose Try again to go on from here.\n\n{err:w}", course.DirOf(lesson), faultWords[fault.Cause], err)
	}
	return err
}

var faultWords = map[bots.Cause]lang.Message{
	bots.NotStarted:  "your code is not written yet.",
	bots.NotBuilt:    "your code does not build.",
	bots.Crashed:     "your code crashed.",
	bots.TooSlow:     "your code ran out of time.",
	bots.OutOfMemory: "your code ran out of memory.",
	bots.Exited:      "your code ended the program.",
	bots.Illegal:     "your code gave an illegal answer.",
}
