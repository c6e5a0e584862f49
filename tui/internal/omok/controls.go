package omok

import (
	files "hanpan/internal/games/omok"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	"hanpan/tui/internal/table"
)

// Controls implements table.Table.
func (t *Table) Controls() table.Controls {
	step := func(by int) func() { return func() { t.goBack(t.back - by) } }
	keys := []table.Key{
		t.cursorKey(table.Left, 0, -1), t.cursorKey(table.Up, -1, 0),
		t.cursorKey(table.Down, 1, 0), t.cursorKey(table.Right, 0, 1),
		{Name: table.Enter, Help: "place{#a stone}", Do: func() { t.place(t.cursor) }},
		{Name: table.Space, Do: func() { t.place(t.cursor) }},
		{Name: "h", Help: "hint", Do: t.askHint},
	}
	if t.env.Demo {
		// A demo has its own keys for going back, and starts each game itself.
		if t.ended() {
			keys = nil
		}
		return table.Controls{Prompt: lang.Literal(t.prompt()), Keys: keys}
	}
	if t.ended() {
		keys = []table.Key{{Name: "n", Help: "play again", Do: func() {
			if err := t.playAgain(); err != nil {
				t.notice = notice{err.Error(), true}
			}
		}}}
	}
	if t.back == 0 {
		keys = append(keys, table.Key{Name: "u", Help: "undo{#omok}", Do: t.undo})
	}
	return table.Controls{Prompt: lang.Literal(t.prompt()), Keys: append(keys,
		table.Key{Name: "1", Help: "back{#a move}", Do: step(-1)},
		table.Key{Name: "2", Help: "next{#move}", Do: step(1)},
		table.Key{Name: table.PageUp, Do: step(-1)},
		table.Key{Name: table.PageDown, Do: step(1)},
		table.Key{Name: table.Home, Do: func() { t.goBack(len(t.game.Moves())) }},
		table.Key{Name: table.End, Do: func() { t.goBack(0) }},
		table.Key{Name: "s", Help: "save", Do: t.askSave},
		table.Key{Name: "l", Help: "load", Do: t.askLoad},
	)}
}

func (t *Table) cursorKey(name string, down, right int) table.Key {
	return table.Key{Name: name, Help: "move{#cursor}", Aside: true, Do: func() {
		last := t.game.Size() - 1
		t.cursor = grid.Point{Row: min(max(t.cursor.Row+down, 0), last), Col: min(max(t.cursor.Col+right, 0), last)}
	}}
}

// ended reports whether the board shows the end of a finished game.
func (t *Table) ended() bool { return t.back == 0 && t.game.Over() }

func (t *Table) prompt() string {
	turn, shown := t.shown().Turn, len(t.shownMoves())
	side := files.Side(turn)
	switch {
	case t.ended():
		return t.outcome()
	case t.hint.asked:
		return lang.Text("Looking for a hint…")
	case t.env.WhyOpen && t.notice.text != "":
		return t.notice.text // The panel that holds it may have no room.
	case t.back > 0 && !t.personMayPlay():
		return lang.Text("Move {move} of {moves}.", shown, shown+t.back)
	case t.back > 0:
		return lang.Text("Move {move} of {moves}. A stone on {point} would play on from here, as {side}.", shown, shown+t.back, t.name(t.cursor), side)
	case t.isBot(turn) && t.keyPoint != nil:
		return lang.Text("{side} will try {point}.", side, t.name(*t.keyPoint))
	case t.isBot(turn):
		return lang.Text("{side} is thinking…", side)
	}
	return lang.Text("{side} to play. The cursor is on {point}.", side, t.name(t.cursor))
}

func (t *Table) outcome() string {
	winner, line := t.game.Winner()
	if winner == grid.Empty {
		return lang.Text("A draw: {side} has no point to play.", files.Side(t.game.Turn()))
	}
	return lang.Text("{side} wins with {stones} in a row, from {first} to {last}.", files.Side(winner), len(line), t.name(line[0]), t.name(line[len(line)-1]))
}
