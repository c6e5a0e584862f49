package shell

import (
	"strconv"
	"strings"

	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// Item is a line of a menu. Key is the shortcut that it has outside the menu.
type Item struct {
	Label lang.Message
	Key   string
	// Note stands at the right, in place of a Key.
	Note string
	Do   func()
}

// menu is a box with a message and a list to choose from.
type menu struct {
	app         *App
	title, text lang.Message
	items       []Item
	at          int
	optional    bool
	// top and rows are the items that the last frame showed.
	top, rows int
}

// Menu opens a box of items. Choosing one closes the box; Esc takes the first.
func (a *App) Menu(title, text lang.Message, items ...Item) {
	a.Push(&menu{app: a, title: title, text: text, items: items})
}

// Offer is Menu, except that Esc takes no item.
func (a *App) Offer(title, text lang.Message, items ...Item) {
	a.Push(&menu{app: a, title: title, text: text, items: items, optional: true})
}

// Alert opens a box with a message.
func (a *App) Alert(title, text lang.Message) {
	a.Menu(title, text, Item{Label: "OK", Do: func() {}})
}

// AlertError opens a box with an error.
func (a *App) AlertError(title lang.Message, err error) { a.Alert(title, lang.Literal(err.Error())) }

func (m *menu) choose(i int) func() {
	return func() {
		// The item acts before a game underneath wakes up.
		m.app.stack = m.app.stack[:len(m.app.stack)-1]
		m.items[i].Do()
		m.app.wake()
	}
}

func (m *menu) dismiss() func() {
	if m.optional {
		return m.app.Pop
	}
	return m.choose(0)
}

func (m *menu) Keys() []table.Key {
	move := func(by int) func() { return func() { m.at = (m.at + by + len(m.items)) % len(m.items) } }
	jump := func(by int) func() { return func() { m.at = min(max(m.at+by, 0), len(m.items)-1) } }
	// A clicker has no other keys, so in a list that fits they move by one.
	page := 1
	if m.rows < len(m.items) {
		page = max(1, m.rows-1)
	}
	keys := []table.Key{
		{Name: table.PageUp, Do: jump(-page)},
		{Name: table.PageDown, Do: jump(page)},
		{Name: table.Home, Do: jump(-len(m.items))},
		{Name: table.End, Do: jump(len(m.items))},
		{Name: WheelUp, Do: jump(-1)},
		{Name: WheelDown, Do: jump(1)},
		{Name: table.Up, Help: "choose", Do: move(-1)},
		{Name: table.Down, Help: "choose", Do: move(1)},
		{Name: table.Enter, Help: "do it", Do: m.choose(m.at)},
		{Name: table.Esc, Help: "close", Do: m.dismiss()},
	}
	for i, item := range m.items {
		keys = append(keys, table.Key{Name: strconv.Itoa(i + 1), Do: m.choose(i)})
		if item.Key != "" {
			keys = append(keys, table.Key{Name: item.Key, Do: m.choose(i)})
		}
	}
	return keys
}

func (m *menu) Draw(c paint.Canvas) {
	// A long message leaves room for this many items.
	const leastRows = 8
	width := 48
	if m.text != "" {
		width = 72
	}
	for _, item := range m.items {
		width = min(c.W, max(width, c.Width(item.Label.String()+item.Key+item.Note)+11))
	}
	var lines []string
	if m.text != "" {
		lines = c.Wrap(m.text.String(), width-4)
		lines = append(lines[:min(len(lines), max(0, c.H-min(len(m.items), leastRows)-3))], "")
	}
	m.rows = min(len(m.items), c.H-len(lines)-2)
	m.top = min(max(m.top, m.at-m.rows+1), m.at, len(m.items)-m.rows)

	c.OnClick(m.dismiss())
	box := c.Middle(width, len(lines)+m.rows+2)
	box.OnClick(func() {})
	in := box.Panel(m.title.String())
	for y, line := range lines {
		in.Text(0, y, line, c.Theme.Text)
	}
	for y := range m.rows {
		m.drawItem(in.Row(len(lines)+y), m.top+y)
	}
	if m.top > 0 {
		box.Inset(2, 0).Right(0, lang.Text(" ▲ {items} more ", m.top), c.Theme.Dim)
	}
	if below := len(m.items) - m.top - m.rows; below > 0 {
		box.Inset(2, 0).Right(box.H-1, lang.Text(" ▼ {items} more ", below), c.Theme.Dim)
	}
}

func (m *menu) drawItem(row paint.Canvas, i int) {
	item, ink, dim := m.items[i], row.Theme.Text, row.Theme.Dim
	if i == m.at {
		ink, dim = row.Theme.Selected, row.Theme.Selected
		row.Fill(ink)
	}
	if i < 9 {
		row.Text(1, 0, strconv.Itoa(i+1), dim)
	}
	row.Text(4, 0, item.Label.String(), ink)
	row.Right(0, item.Key+item.Note+" ", dim)
	row.OnClick(m.choose(i))
}

// question is a box that asks for a line of text.
type question struct {
	app     *App
	label   lang.Message
	problem string
	text    []rune
	done    func(string) error
}

// Ask opens a box for a line of text. It stays open while done refuses the text.
func (a *App) Ask(label lang.Message, initial string, done func(text string) error) {
	a.Push(&question{app: a, label: label, text: []rune(initial), done: done})
}

func (q *question) Keys() []table.Key {
	return []table.Key{
		{Name: table.Enter, Help: "accept", Do: q.accept},
		{Name: table.Backspace, Help: "erase", Do: func() { q.text = q.text[:max(0, len(q.text)-1)] }},
		{Name: eraseAll, Do: func() { q.text = nil }},
		{Name: table.Esc, Help: "cancel", Do: q.app.Pop},
	}
}

func (q *question) accept() {
	// done may open a box of its own, which must not end up under this one.
	q.app.stack = q.app.stack[:len(q.app.stack)-1]
	if err := q.done(strings.TrimSpace(string(q.text))); err != nil {
		q.problem = err.Error()
		q.app.Push(q)
	}
	q.app.wake()
}

// Type implements TextInput.
func (q *question) Type(r rune) { q.text = append(q.text, r) }

func (q *question) Draw(c paint.Canvas) {
	const width = 68
	in := c.Middle(width, 4+len(c.Wrap(q.problem, width-4))).Panel(q.label.String())
	field := in.Row(1)
	field.Fill(c.Theme.Button)
	text := string(q.text)
	end := field.Text(min(1, field.W-2-c.Width(text)), 0, text, c.Theme.Button)
	field.Set(end, 0, ' ', c.Theme.Selected)
	in.Paragraph(2, q.problem, c.Theme.Bad)
}
