package omok

import (
	"cmp"
	"strings"

	files "hanpan/internal/games/omok"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	game "hanpan/solutions/28-omok"
	renju "hanpan/solutions/29-renju"
)

const defaultFile = "omok.sgf"

var errNoName = lang.Error("type the name of a file, such as {example}", defaultFile)

// shownMoves returns the moves that are on the board.
func (t *Table) shownMoves() []game.Move {
	moves := t.game.Moves()
	return moves[:len(moves)-t.back]
}

// shown returns the position that is on the board.
func (t *Table) shown() renju.View {
	v, moves := t.game.View(), t.game.Moves()
	later := moves[len(moves)-t.back:]
	for _, m := range later {
		v.Board.Set(m.Point, grid.Empty)
	}
	if len(later) > 0 {
		v.Turn = later[0].Stone
	}
	return v
}

// goBack shows the position some moves before the end. The game stays as it is.
func (t *Table) goBack(moves int) {
	t.back = min(max(moves, 0), len(t.game.Moves()))
	t.happened(rulePlay, "")
	if d, ok := t.decisions[len(t.shownMoves())]; ok {
		t.rule = d.Why.Rule
	}
	if winner, _ := t.game.Winner(); winner != grid.Empty && t.back == 0 {
		t.rule = ruleWin
	}
}

func (t *Table) askSave() {
	t.env.Ask("Save the game as", cmp.Or(t.path, defaultFile), func(path string) error {
		if path == "" {
			return errNoName
		}
		kept, err := files.Keep(path, t.game)
		if err == nil {
			err = files.Save(path, t.game)
		}
		if err != nil {
			return err
		}
		text := lang.Text("Saved to {path}.", path)
		if kept != "" {
			text += " " + keptAs(kept)
		}
		t.path, t.changed = path, false
		t.happened(ruleSave, text)
		return nil
	})
}

func keptAs(name string) string { return lang.Text("What the file held is kept as {name}.", name) }

func (t *Table) askLoad() {
	t.env.Ask("Load the record or diagram", cmp.Or(t.path, defaultFile), func(path string) error {
		if path == "" {
			return errNoName
		}
		g, err := files.Load(path, t.game.Rules())
		if err != nil {
			return err
		}
		loaded := lang.Text("Loaded {path}. Keys 1 and 2 step through it.", path)
		if t.path = path; g.Diagram {
			t.path, loaded = "", lang.Text("Loaded {path}.", path)
		}
		t.begin(g.Game)
		t.seatPerson()
		t.happened(ruleLoad, strings.Join(append(g.Notes, loaded), " "))
		t.keep()
		t.follow()
		return nil
	})
}

// keep copies aside the file of --save before another game takes its place.
// If it cannot, the file is left alone from then on.
func (t *Table) keep() {
	if t.env.Setup.Save == "" {
		return
	}
	kept, err := files.Keep(t.env.Setup.Save, t.game)
	if err != nil {
		t.env.Setup.Save, t.unsaved = "", err
	} else if kept != "" {
		t.notice = notice{text: keptAs(kept)}
	}
}

// follow saves to the file of --save, so that leaving at any moment loses nothing.
func (t *Table) follow() {
	if t.env.Setup.Save != "" {
		t.unsaved = files.Save(t.env.Setup.Save, t.game)
	}
}

// InProgress implements table.Keeper.
func (t *Table) InProgress() bool {
	return t.changed && len(t.game.Moves()) > 0 && !t.game.Over() && (t.env.Setup.Save == "" || t.unsaved != nil)
}

// Close reports a game that could not be saved.
func (t *Table) Close() error { return t.unsaved }
