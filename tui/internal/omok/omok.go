// Package omok is the launcher's table for omok.
package omok

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hanpan/internal/games"
	files "hanpan/internal/games/omok"
	"hanpan/internal/games/omok/levels"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/table"
)

const (
	replyPause = 350 * time.Millisecond
	demoPause  = 700 * time.Millisecond
	endPause   = 5 * time.Second
)

// The code behind each thing that can happen.
var (
	rulePlay      = table.Rule{Lesson: "28-omok", Func: "Game.Play"}
	ruleUndo      = table.Rule{Lesson: "28-omok", Func: "Game.Undo"}
	ruleWin       = table.Rule{Lesson: "28-omok", Func: "WinningLine"}
	ruleDraw      = table.Rule{Lesson: "28-omok", Func: "Game.Over"}
	ruleTaken     = table.Rule{Lesson: "26-grid", Func: "Board.Place"}
	ruleForbidden = table.Rule{Lesson: "29-renju", Func: "Rules.Forbid"}
	ruleSave      = table.Rule{Lesson: "30-records", Func: "FormatMoves"}
	ruleLoad      = table.Rule{Lesson: "30-records", Func: "CutProperty"}
	ruleOfLevel   = map[string]table.Rule{
		games.Easy:   {Lesson: "31-threats", Func: "Greedy"},
		games.Medium: {Lesson: "32-search", Func: "AlphaBeta"},
	}
)

// Bot plays a side.
type Bot = table.Bot[renju.View, grid.Point]

// Table is a game of omok.
type Table struct {
	env  *table.Env
	game *renju.Game
	// custom, if set, plays the computer's side in place of the level.
	custom Bot
	// names, if set, names the first and the second side, and custom plays both.
	names []string
	// computer is the computer's side. It is Empty when two people play.
	computer grid.Stone
	round    int

	// back is how many moves before the game's end the board is shown.
	back   int
	cursor grid.Point
	hint   hintState
	notice notice
	rule   table.Rule

	// path is the file that was last saved or loaded.
	path string
	// unsaved is why the file that follows the game is behind it.
	unsaved error
}

type hintState struct {
	asked, shown bool
	at           grid.Point
}

// A notice tells what came of the person's last action.
type notice struct {
	text string
	bad  bool
}

// Open implements table.Opener.
func Open(env *table.Env) (table.Table, error) { return OpenWith(nil)(env) }

// OpenWith returns an opener whose computer is the given bot.
func OpenWith(custom Bot) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		g, err := files.Start(env.Setup)
		if err != nil {
			return nil, err
		}
		t := &Table{env: env, custom: custom, path: env.Setup.Load}
		if custom != nil || env.Setup.Level != games.Human {
			t.computer = g.Rules().First().Other()
		}
		if env.Setup.Second {
			t.computer = t.computer.Other()
		}
		t.begin(g.Game)
		t.notice.text = strings.Join(g.Notes, " ")
		if env.Demo {
			t.computer, t.back = g.Rules().First().Other(), len(g.Moves())
		}
		t.keep()
		t.follow()
		return t, t.unsaved
	}
}

// begin puts a game on the table.
func (t *Table) begin(g *renju.Game) {
	t.game, t.back = g, 0
	t.env.Setup.Rules = g.Rules().String() // a record brings its own
	t.cursor = grid.Point{Row: g.Size() / 2, Col: g.Size() / 2}
	t.happened(rulePlay, "")
}

// happened clears away what was said about the position before.
func (t *Table) happened(rule table.Rule, text string) {
	t.rule, t.notice, t.hint = rule, notice{text: text}, hintState{}
}

// Rule implements table.Table.
func (t *Table) Rule() table.Rule { return t.rule }

// isBot reports whether a side plays by itself. The simple game is for two people.
func (t *Table) isBot(s grid.Stone) bool {
	return t.env.Demo || s == t.computer && t.game.Rules() != renju.Simple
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

// level returns a bot for the present move alone, so that thinking about it
// twice changes nothing.
func (t *Table) level(name string) Bot {
	r := t.env.BotRand(t.round*renju.MaxSize*renju.MaxSize + len(t.shownMoves()))
	newBot := levels.New
	if t.env.Demo {
		newBot = levels.Untimed // so that a rehearsed game repeats on a slower machine
	}
	return func(ctx context.Context, v renju.View) (grid.Point, error) {
		bot, err := newBot(name, r)
		if err != nil {
			return grid.Point{}, err
		}
		return bot(ctx, v)
	}
}

// Next implements table.Table.
func (t *Table) Next() table.Step {
	turn := t.game.Turn()
	switch {
	case t.hint.asked:
		return table.Turn(0, t.level(games.Hard), t.shown(), t.showHint)
	case t.env.Demo && t.back > 0:
		return table.After(demoPause, func() { t.goBack(t.back - 1) })
	case t.env.Demo && t.game.Over():
		return table.Step{Pause: endPause, Do: t.playAgain, NewRound: true}
	case t.back > 0 || t.game.Over() || !t.isBot(turn):
		return table.Step{}
	}
	pause, bot, rule := replyPause, t.custom, rulePlay
	if t.env.Demo {
		pause = demoPause
	}
	if !t.isCustom(turn) {
		bot = t.level(t.levelOf(turn))
		if taught, ok := ruleOfLevel[t.levelOf(turn)]; ok {
			rule = taught
		}
	}
	return table.Turn(pause, bot, t.game.View(), func(p grid.Point) error { return t.play(p, rule) })
}

func (t *Table) play(p grid.Point, rule table.Rule) error {
	events, err := t.game.Play(p)
	if err != nil {
		return fmt.Errorf("%v may not play %w", t.game.Turn(), err)
	}
	switch events[len(events)-1].Kind {
	case game.Won:
		rule = ruleWin
	case game.Drawn:
		rule = ruleDraw
	}
	t.happened(rule, "")
	t.follow()
	return nil
}

// place plays the person's stone. On an earlier position it plays on from
// there, and the person takes the side whose turn it was.
func (t *Table) place(p grid.Point) {
	t.cursor = p
	if !t.personMayPlay() {
		return
	}
	v := t.shown()
	if err := v.Game().Check(p); err != nil {
		t.rule = ruleForbidden
		if errors.Is(err, grid.ErrTaken) {
			t.rule = ruleTaken
		}
		t.notice = notice{fmt.Sprintf("Not %s: %v.", t.name(p), errors.Unwrap(err)), true}
		return
	}
	if t.back > 0 {
		t.takeBack(t.back)
		t.keep()
		t.seatPerson()
	}
	if err := t.play(p, rulePlay); err != nil {
		t.notice = notice{err.Error(), true}
	}
}

func (t *Table) personMayPlay() bool {
	return t.back > 0 || !t.game.Over() && !t.isBot(t.game.Turn())
}

// seatPerson gives the person the side on turn.
func (t *Table) seatPerson() {
	if t.computer != grid.Empty {
		t.computer = t.game.Turn().Other()
	}
}

// undo takes back a person's last move, and the computer's answer to it.
func (t *Table) undo() {
	moves := t.game.Moves()
	for i, m := range slices.Backward(moves) {
		if !t.isBot(m.Stone) {
			t.takeBack(len(moves) - i)
			t.cursor = m.Point
			t.happened(ruleUndo, fmt.Sprintf("%v took back %s.", m.Stone, t.name(m.Point)))
			t.follow()
			return
		}
	}
	t.notice = notice{"There is no move of yours to take back.", true}
}

func (t *Table) takeBack(moves int) {
	for range moves {
		_ = t.game.Undo() // The callers have counted the moves.
	}
	t.back = 0
}

func (t *Table) askHint() { t.hint.asked = t.personMayPlay() }

func (t *Table) showHint(p grid.Point) error {
	t.hint, t.cursor = hintState{shown: true, at: p}, p
	t.notice = notice{text: fmt.Sprintf("The hard level would play %s.", t.name(p))}
	return nil
}

func (t *Table) playAgain() error {
	g, err := renju.NewGame(t.game.Rules(), t.game.Size())
	if err != nil {
		return err
	}
	t.round++
	if t.env.Demo {
		t.computer = t.computer.Other()
	}
	t.begin(g)
	t.keep()
	t.follow()
	return nil
}

// name returns a point as the axes label it.
func (t *Table) name(p grid.Point) string {
	if t.game.Rules() == renju.Simple {
		return fmt.Sprintf("%d,%d", p.Row, p.Col)
	}
	return game.Name(p, t.game.Size())
}
