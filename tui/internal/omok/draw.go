package omok

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"hanpan/internal/games"
	files "hanpan/internal/games/omok"
	"hanpan/internal/lang"
	grid "hanpan/solutions/26-grid"
	"hanpan/tui/internal/paint"
)

// The panel beside the board, in columns.
const (
	panelLeast, panelMost = 30, 38
	gap                   = 3
)

// Draw implements table.Table.
func (t *Table) Draw(c paint.Canvas) {
	b, size := t.board(), t.game.Size()
	c = c.Sub(0, 0, c.W-t.env.Covered, c.H)
	l := layoutFor(size, c.W-gap-panelLeast-2, c.H, c.Pictures())
	if alone := layoutFor(size, c.W, c.H, c.Pictures()); t.env.WhyOpen && alone.width()+gap+panelLeast+2 > c.W {
		// The reasons have taken the panel's room.
		b.draw(c.Middle(alone.width(), alone.height()), alone)
		return
	}
	panelW := min(c.W-l.width()-gap-2, panelMost)
	area := c.Middle(l.width()+gap+panelW, max(l.height(), 19))
	b.draw(area.Sub(0, (area.H-l.height())/2, l.width(), l.height()), l)
	t.drawPanel(area.Sub(l.width()+gap, 0, panelW, area.H).Panel(capital(files.RulesName(b.Rules).String())), b)
}

func (t *Table) board() board {
	b := board{View: t.shown(), click: t.place}
	if moves := t.shownMoves(); len(moves) > 0 {
		b.last = []grid.Point{moves[len(moves)-1].Point}
	}
	if t.ended() {
		_, b.winning = t.game.Winner()
		return b
	}
	b.forbidden = b.Rules.Forbidden(b.Board, b.watched())
	if t.env.WhyOpen {
		b.line = t.decisions[len(t.shownMoves())].Move
	}
	if !t.env.Watching() || t.keyPoint != nil || t.notice.bad {
		b.cursor = []grid.Point{t.cursor}
	}
	if t.hint.shown {
		b.hint = []grid.Point{t.hint.at}
	}
	return b
}

// watched returns the side whose forbidden points are shown. In renju that is
// Black on White's turn too, since White plays for them.
func (b board) watched() grid.Stone {
	if b.Rules.Restricts(b.Turn) {
		return b.Turn
	}
	return b.Turn.Other()
}

func capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

func (t *Table) drawPanel(c paint.Canvas, b board) {
	y := c.Paragraph(0, t.blurb(), c.Theme.Dim) + 1
	for _, s := range []grid.Stone{b.Rules.First(), b.Rules.First().Other()} {
		t.drawPlayer(c.Row(y), b, s)
		y++
	}
	y++
	if t.ended() {
		rows := 3
		if c.H >= 20 {
			rows = 5
		}
		t.drawResult(c.Sub(0, y, c.W, rows))
		y += rows + 1
	}

	footer := t.footer(c, b)
	bottom := max(c.H-len(footer), y)
	for i, line := range footer {
		c.Spans(0, bottom+i, line)
	}
	t.drawMoves(c.Sub(0, y, c.W, bottom-y-min(len(footer), 1)))
}

func (t *Table) blurb() string {
	set, _ := files.Game().RuleSet(t.game.Rules().String())
	return capital(lang.Text("{blurb}.", set.Blurb))
}

func (t *Table) drawPlayer(c paint.Canvas, b board, s grid.Stone) {
	face, ink := b.face(c, s)
	c.Text(2, 0, "   ", paint.Style{Bg: wood})
	c.Set(3, 0, face, ink)
	style := c.Theme.Text
	if s == b.Turn && !t.ended() {
		style = c.Theme.Accent
		c.Set(0, 0, '►', style)
	}
	c.Text(6, 0, files.Side(s).String(), style)
	c.Right(0, t.playerName(s), style)
}

func (t *Table) playerName(s grid.Stone) string {
	switch {
	case t.twoPeople() || t.env.Demo && t.back > 0 && t.isBot(s):
		return ""
	case !t.isBot(s):
		return games.YouName.String()
	case t.names != nil && s == t.game.Rules().First():
		return t.names[0]
	case t.names != nil:
		return t.names[1]
	case t.isCustom(s):
		return lang.Text("Your bot")
	}
	return capital(lang.Text("{level} level", games.LevelName(t.levelOf(s))))
}

func (t *Table) drawResult(c paint.Canvas) {
	winner, _ := t.game.Winner()
	headline, caption, style := files.Side(winner).String(), lang.Text("{side} wins", files.Side(winner)), c.Theme.Win
	switch {
	case winner == grid.Empty:
		headline, caption = lang.Text("Draw{#result}"), lang.Text("Nobody wins")
	case t.twoPeople() || t.env.Watching():
	case t.isBot(winner):
		style = c.Theme.Loss
	default:
		caption = lang.Text("You win")
	}
	c.Banner(headline, caption, style)
}

// footer returns the lines under the moves: what the crosses mean, and any notice.
func (t *Table) footer(c paint.Canvas, b board) []paint.Span {
	var lines []paint.Span
	add := func(text string, s paint.Style) {
		for _, line := range c.Wrap(text, c.W) {
			lines = append(lines, paint.Span{Text: line, Style: s})
		}
	}
	if len(b.forbidden) > 0 {
		add(lang.Text("× is forbidden for {side}.", files.Side(b.watched())), c.Theme.Dim)
	}
	switch {
	case t.notice.bad:
		add(t.notice.text, c.Theme.Bad)
	case t.notice.text != "":
		add(t.notice.text, c.Theme.Good)
	}
	if t.unsaved != nil {
		add(lang.Text("Not saved: {err}.", t.unsaved), c.Theme.Bad)
	}
	return lines
}

// drawMoves lists the moves in pairs, around the one that the board shows.
// A click on one goes there.
func (t *Table) drawMoves(c paint.Canvas) {
	moves, shown := t.game.Moves(), len(t.shownMoves())
	rows := (len(moves) + 1) / 2
	top := max(min((shown-1)/2-c.H/2, rows-c.H), 0)
	for i, m := range moves {
		style := c.Theme.Text
		switch {
		case i == shown-1:
			style = c.Theme.Selected
		case i >= shown:
			style = c.Theme.Dim
		}
		cell := c.Sub(i%2*c.W/2, i/2-top, c.W/2, 1)
		cell.Text(0, 0, fmt.Sprintf("%3d", i+1), c.Theme.Dim)
		cell.Text(4, 0, fmt.Sprintf(" %s %-3s ", stoneMark(m.Stone), t.name(m.Point)), style)
		cell.OnClick(func() { t.goBack(len(moves) - 1 - i) })
	}
}
