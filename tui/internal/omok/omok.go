// Package omok is the launcher's table for omok.
package omok

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hanpan/internal/games"
	files "hanpan/internal/games/omok"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
	"hanpan/tui/internal/table"
)

const (
	replyPause = 350 * time.Millisecond
	demoPause  = 700 * time.Millisecond
	// readingPause lets a room read a scene's text, or why its move was refused.
	readingPause = 4 * time.Second
	endPause     = 5 * time.Second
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
)

// Table is a game of omok.
type Table struct {
	env  *table.Env
	game *renju.Game
	// custom, if set, plays the computer's side in place of the level.
	custom decider
	// names, if set, names the first and the second side, and custom plays both.
	names []string
	// computer is the computer's side. It is Empty when two people play.
	computer grid.Stone
	round    int
	// decisions holds the bots' moves, by their numbers from 1.
	decisions map[int]decision
	// keyPoint is the move of a scene that a demo has yet to try.
	keyPoint *grid.Point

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
	// changed means that a move was made since the game was opened or saved.
	changed bool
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
func OpenWith(custom Bot) table.Opener { return openWith(withWhy(custom, table.Why{})) }

func openWith(custom decider) table.Opener {
	return func(env *table.Env) (table.Table, error) {
		g, err := files.Start(env.Setup)
		if err != nil {
			return nil, err
		}
		t := &Table{env: env, custom: custom}
		if !g.Diagram {
			t.path = env.Setup.Load
		}
		if custom != nil || env.Setup.Level != games.Human {
			t.computer = g.Rules().First().Other()
		}
		if env.Setup.Second {
			t.computer = t.computer.Other()
		}
		t.begin(g.Game)
		t.notice.text = strings.Join(g.Notes, " ")
		switch {
		case g.KeyPoint != nil:
			t.cursor, t.keyPoint = *g.KeyPoint, g.KeyPoint
		case env.Demo && env.Setup.Scene == "":
			t.computer, t.back = g.Rules().First().Other(), len(g.Moves())
		}
		t.keep()
		t.follow()
		return t, t.unsaved
	}
}

// begin puts a game on the table.
func (t *Table) begin(g *renju.Game) {
	t.game, t.back, t.decisions, t.keyPoint, t.changed = g, 0, map[int]decision{}, nil, false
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

// Next implements table.Table.
func (t *Table) Next() table.Step {
	v := t.shown()
	switch {
	case t.hint.asked:
		return table.Turn(0, t.level(games.Hard), v, t.showHint)
	case t.env.Demo && t.ended():
		return table.Step{Pause: endPause, Do: t.playAgain, NewRound: true}
	case t.ended() || t.personMayPlay():
		return table.Step{}
	case t.back > 0:
		return table.After(demoPause, func() { t.goBack(t.back - 1) })
	case t.env.Demo && t.keyPoint != nil:
		return table.After(readingPause, func() { t.try(*t.keyPoint) })
	case t.env.Demo && (t.notice.bad || t.env.Setup.Scene != "" && t.round == 0 && !t.changed):
		return table.Turn(readingPause, t.botOf(v.Turn), v, t.playDecision)
	case t.env.Demo:
		return table.Turn(demoPause, t.botOf(v.Turn), v, t.playDecision)
	}
	return table.Turn(replyPause, t.botOf(v.Turn), v, t.playDecision)
}

func (t *Table) play(p grid.Point, rule table.Rule) error {
	events, err := t.game.Play(p)
	if err != nil {
		return lang.Error("{side} may not play {err:w}", files.Side(t.game.Turn()), files.Reword(err))
	}
	switch events[len(events)-1].Kind {
	case game.Won:
		rule = ruleWin
	case game.Drawn:
		rule = ruleDraw
	}
	t.keyPoint, t.changed = nil, true
	t.happened(rule, "")
	t.follow()
	return nil
}

// place plays the person's stone. On an earlier position it plays on from
// there, and the person takes the side whose turn it was.
func (t *Table) place(p grid.Point) {
	if t.cursor = p; t.personMayPlay() {
		t.try(p)
	}
}

// try plays p for the side on turn, or says why not.
func (t *Table) try(p grid.Point) {
	t.cursor, t.keyPoint = p, nil
	v := t.shown()
	if err := v.Game().Check(p); err != nil {
		t.rule = ruleForbidden
		if errors.Is(err, grid.ErrTaken) {
			t.rule = ruleTaken
		}
		t.notice = notice{lang.Text("Not {point}: {reason}.", t.name(p), files.Reword(errors.Unwrap(err))), true}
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
	return t.back > 0 && !t.env.Demo || !t.ended() && !t.isBot(t.shown().Turn)
}

// seatPerson gives the person the side on turn.
func (t *Table) seatPerson() {
	if t.computer != grid.Empty && !t.env.Demo {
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
			t.happened(ruleUndo, lang.Text("{side} took back {point}.", files.Side(m.Stone), t.name(m.Point)))
			t.follow()
			return
		}
	}
	t.notice = notice{lang.Text("There is no move of yours to take back."), true}
}

func (t *Table) takeBack(moves int) {
	for range moves {
		delete(t.decisions, len(t.game.Moves()))
		_ = t.game.Undo() // The callers have counted the moves.
	}
	t.back = 0
}

func (t *Table) askHint() { t.hint.asked = t.personMayPlay() }

func (t *Table) showHint(d decision) error {
	p := d.Move[0]
	t.hint, t.cursor = hintState{shown: true, at: p}, p
	t.notice = notice{text: lang.Text("The hard level would play {point}.", t.name(p))}
	return nil
}

func (t *Table) playAgain() error {
	g, err := renju.NewGame(t.game.Rules(), t.game.Size())
	if err != nil {
		return err
	}
	t.round++
	t.env.Setup.Scene = ""
	if t.env.Demo {
		t.computer = t.computer.Other()
	}
	t.begin(g)
	t.keep()
	t.follow()
	return nil
}

func (t *Table) name(p grid.Point) string { return nameOf(t.game.View(), p) }

// nameOf returns a point as the axes label it.
func nameOf(v renju.View, p grid.Point) string {
	if v.Rules == renju.Simple {
		return fmt.Sprintf("%d,%d", p.Row, p.Col)
	}
	return game.Name(p, len(v.Board))
}
