// Package guest opens the launcher's tables for other players than the
// solutions: a student's own code, or the moves of a record.
package guest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"hanpan/checker/bots"
	"hanpan/internal/bout"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/tui/internal/blackjack"
	"hanpan/tui/internal/matgo"
	"hanpan/tui/internal/omok"
	"hanpan/tui/internal/seotda"
	"hanpan/tui/internal/table"
	"hanpan/tui/internal/twocard"
)

const mineName = "Your bot"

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

// Open implements table.Opener. The code plays against the person where a game
// has sides, and in a demo against the solutions.
func (m *Mine) Open(env *table.Env) (table.Table, error) {
	env.Title = func() string { return fmt.Sprintf("YOUR CODE · %s · seed %d", env.Setup.Rules, env.Setup.Seed) }
	switch env.Setup.Game {
	case games.TwoCard:
		return twocard.OpenWith(seated(m, env.Setup, &m.bot.TwoCard))(env)
	case games.Blackjack:
		return blackjack.OpenWith(seated(m, env.Setup, &m.bot.Blackjack))(env)
	case games.Omok:
		return omok.OpenWith(seated(m, env.Setup, &m.bot.Omok))(env)
	case games.Seotda:
		guest := seotda.Guest{Name: mineName, Bot: seated(m, env.Setup, &m.bot.Seotda)}
		if env.Demo {
			return seotda.OpenWith(guest)(env)
		}
		return seotda.OpenWith(seotda.Guest{}, guest)(env)
	case games.Matgo:
		guest := matgo.Seat{Name: mineName, Bot: seated(m, env.Setup, &m.bot.Matgo)}
		if env.Demo {
			return matgo.OpenWith([2]matgo.Seat{guest, {Name: "Computer", Bot: matgo.Computer(env.Setup)}})(env)
		}
		return matgo.OpenWith([2]matgo.Seat{{Name: "You"}, guest})(env)
	}
	return nil, fmt.Errorf("there is no game %q", env.Setup.Game)
}

// seated returns a table's bot. choose points into m.bot, which each load replaces.
func seated[View, Move any](m *Mine, setup games.Setup, choose *bots.Func[View, Move]) table.Bot[View, Move] {
	return func(ctx context.Context, view View) (move Move, err error) {
		m.mu.Lock()
		defer m.mu.Unlock()
		if m.stop == nil {
			m.bot, m.stop, err = m.load(ctx)
		}
		if err == nil {
			// Luck that follows from the view is the same when a move is asked for twice.
			position, _ := json.Marshal(view) // views are plain data
			move, err = (*choose)(ctx, view, bout.Mix(setup.Seed, string(position)))
		}
		if fault, ok := errors.AsType[*bots.Fault](err); ok {
			m.unload()
			dir := course.ByID(bots.Lesson(setup.Game)).Dir()
			err = fmt.Errorf("%s: your code %s.\nMend it, save it, and choose Try again to go on from here.\n\n%w", dir, fault.Cause, err)
		}
		return move, err
	}
}
