package shell

import (
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// The mouse wheel, as keys.
const (
	WheelUp   = "WheelUp"
	WheelDown = "WheelDown"
)

const eraseAll = "Ctrl-U"

// NamedKeys returns the terminal's keys that have a name in package table.
func NamedKeys() map[tcell.Key]string {
	return map[tcell.Key]string{
		tcell.KeyUp: table.Up, tcell.KeyDown: table.Down, tcell.KeyLeft: table.Left, tcell.KeyRight: table.Right,
		tcell.KeyEnter: table.Enter, tcell.KeyEscape: table.Esc, tcell.KeyTab: table.Tab,
		tcell.KeyBackspace: table.Backspace, tcell.KeyPgUp: table.PageUp, tcell.KeyPgDn: table.PageDown,
		tcell.KeyHome: table.Home, tcell.KeyEnd: table.End,
	}
}

func keyName(ev *tcell.EventKey) string {
	switch {
	case ev.Key() == tcell.KeyCtrlU:
		return eraseAll
	case ev.Key() != tcell.KeyRune:
		return NamedKeys()[ev.Key()]
	case ev.Rune() == ' ':
		return table.Space
	}
	// Caps Lock and an input method's full-width digits should not matter.
	return width.Fold.String(string(unicode.ToLower(ev.Rune())))
}

// withInitial changes the case of a message's first letter, as between a button and the key bar. A script without case stays as it is.
func withInitial(m lang.Message, toCase func(rune) rune) lang.Message {
	words := []rune(m.String())
	if len(words) > 0 {
		words[0] = toCase(words[0])
	}
	return lang.Literal(string(words))
}

// hint is one entry of a key bar: neighbouring keys with the same help.
type hint struct {
	keys []table.Key
}

func hints(keys []table.Key) []hint {
	var all []hint
	for _, k := range keys {
		switch last := len(all) - 1; {
		case k.Help == "":
		case last >= 0 && all[last].keys[0].Help == k.Help:
			all[last].keys = append(all[last].keys, k)
		default:
			all = append(all, hint{[]table.Key{k}})
		}
	}
	return all
}

func (h hint) name() string {
	first, last := h.keys[0].Name, h.keys[len(h.keys)-1].Name
	if len(h.keys) > 2 && first == "1" {
		if last == "0" {
			return "1-9,0"
		}
		return first + "-" + last
	}
	var names []string
	for _, k := range h.keys {
		names = append(names, k.Name)
	}
	if joined := strings.Join(names, ""); strings.Trim(joined, "↑↓←→") == "" {
		return joined
	}
	return strings.Join(names, "/")
}

func (h hint) spans(t *paint.Theme) []paint.Span {
	return []paint.Span{{Text: h.name(), Style: t.Accent}, {Text: " " + h.keys[0].Help.String(), Style: t.Text}}
}

func hintsWidth(c paint.Canvas, all []hint, gap int) int {
	w := -gap
	for _, h := range all {
		w += c.SpansWidth(h.spans(c.Theme)...) + gap
	}
	return w
}

func drawHints(c paint.Canvas, x int, all []hint, gap int) {
	for _, h := range all {
		spans := h.spans(c.Theme)
		w := c.SpansWidth(spans...)
		if x+w > c.W {
			return
		}
		c.Spans(x, 0, spans...)
		if len(h.keys) == 1 {
			c.Sub(x, 0, w, 1).OnClick(h.keys[0].Do)
		}
		x += w + gap
	}
}

func drawKeyBar(c paint.Canvas, keys []table.Key) {
	c.Fill(c.Theme.Bar)
	all, gap := hints(keys), 3
	for gap > 1 && hintsWidth(c, all, gap) > c.W-2 {
		gap--
	}
	drawHints(c, 1, all, gap)
}

// TitleBar draws a screen's first row: a name, details after it, and keys on the right.
func TitleBar(c paint.Canvas, name, details string, keys []table.Key) {
	c = c.Row(0)
	c.Fill(c.Theme.Bar)
	all := hints(keys)
	right := c.W - 1 - hintsWidth(c, all, 2)
	left := c.Sub(0, 0, right-1, 1)
	left.Text(left.Text(0, 0, " "+name+" ", c.Theme.Selected)+1, 0, details, c.Theme.Dim)
	drawHints(c, right, all, 2)
}
