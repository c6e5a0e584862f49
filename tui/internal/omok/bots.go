package omok

import (
	"context"

	"hanpan/internal/games"
	files "hanpan/internal/games/omok"
	"hanpan/internal/games/omok/levels"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/table"
)

// Bot plays a side.
type Bot = table.Bot[renju.View, grid.Point]

// A decision's move is the line that the bot expects, from its own stone on.
type (
	decision = table.Decision[[]grid.Point]
	decider  = table.Bot[renju.View, decision]
)

// withWhy gives all the moves of a bot the same reason.
func withWhy(bot Bot, why table.Why) decider {
	if bot == nil {
		return nil
	}
	return func(ctx context.Context, v renju.View) (decision, error) {
		p, err := bot(ctx, v)
		return decision{Move: []grid.Point{p}, Why: why}, err
	}
}

// Seats implements table.Seater.
func (t *Table) Seats() []string {
	first := t.game.Rules().First()
	return []string{files.Side(first).String(), files.Side(first.Other()).String()}
}

// isBot reports whether a side plays by itself. The simple game is for two people.
func (t *Table) isBot(s grid.Stone) bool {
	switch {
	case t.env.Demo && s == t.game.Rules().First():
		return !t.env.Took(0)
	case t.env.Demo:
		return !t.env.Took(1)
	}
	return s == t.computer && t.game.Rules() != renju.Simple
}

func (t *Table) twoPeople() bool { return !t.isBot(grid.Black) && !t.isBot(grid.White) }

// levelOf returns the level that plays a side. In a demo the hard level takes
// the person's seat, unless it plays a custom bot.
func (t *Table) levelOf(s grid.Stone) string {
	switch {
	case s != t.computer && t.custom == nil:
		return games.Hard
	case t.env.Setup.Level == games.Human:
		return games.Medium
	}
	return t.env.Setup.Level
}

func (t *Table) isCustom(s grid.Stone) bool {
	return t.custom != nil && (s == t.computer || t.names != nil)
}

func (t *Table) botOf(s grid.Stone) decider {
	if t.isCustom(s) {
		return t.custom
	}
	return t.level(t.levelOf(s))
}

// level returns a bot for the present move alone, so that thinking about it
// twice changes nothing.
func (t *Table) level(name string) decider {
	r, limit := t.env.BotRand(t.round*renju.MaxSize*renju.MaxSize+len(t.shownMoves())), levels.Pace
	if t.env.Demo {
		limit = 0 // so that a rehearsed game repeats on a slower machine
	}
	return func(ctx context.Context, v renju.View) (decision, error) {
		thought, err := levels.Think(ctx, name, r, limit, v)
		if err != nil {
			return decision{}, err
		}
		return decision{Move: thought.Line, Why: explain(v, thought)}, nil
	}
}

func (t *Table) playDecision(d decision) error {
	d.Why.Move = lang.Text("{side} plays {point}.", files.Side(t.game.Turn()), t.name(d.Move[0]))
	if d.Why.Rule == (table.Rule{}) {
		d.Why.Rule = rulePlay
	}
	if err := t.play(d.Move[0], d.Why.Rule); err != nil {
		return err
	}
	t.decisions[len(t.game.Moves())] = d
	return nil
}
