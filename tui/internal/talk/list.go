package talk

import (
	"hanpan/internal/app/demo"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// list is the box in which any item of the talk can be chosen.
type list struct {
	talk *screen
	at   int
}

func (s *screen) list() { s.app.Push(&list{talk: s, at: s.at}) }

func (l *list) choose(at int) {
	l.talk.app.Pop()
	l.talk.goTo(at)
}

// Keys implements shell.Screen.
func (l *list) Keys() []table.Key {
	move := func(by int) func() { return func() { l.at = min(max(l.at+by, 0), len(l.talk.demo.Items)-1) } }
	return []table.Key{
		{Name: table.Up, Help: "choose", Do: move(-1)},
		{Name: table.Down, Help: "choose", Do: move(1)},
		{Name: table.Enter, Help: "go there", Do: func() { l.choose(l.at) }},
		{Name: table.Esc, Help: "back", Do: l.talk.app.Pop},
		{Name: table.PageUp, Do: move(-10)},
		{Name: table.PageDown, Do: move(10)},
		{Name: table.Home, Do: move(-lastPage)},
		{Name: table.End, Do: move(len(l.talk.demo.Items))},
		{Name: shell.WheelUp, Do: move(-1)},
		{Name: shell.WheelDown, Do: move(1)},
		{Name: "q", Do: l.talk.app.Pop},
	}
}

// Draw implements shell.Screen.
func (l *list) Draw(c paint.Canvas) {
	c.OnClick(l.talk.app.Pop)
	box := c.Sub(0, 1, c.W, c.H-1).Middle(80, len(l.talk.demo.Items)+2)
	drawItems(box.Panel(lang.Text("The talk")), l.talk.demo.Items, l.at, l.choose)
}

// drawItems keeps the chosen one in view.
func drawItems(c paint.Canvas, items []demo.Item, chosen int, choose func(at int)) {
	top := max(0, min(chosen-c.H/2, len(items)-c.H))
	for y, item := range items[top:min(len(items), top+c.H)] {
		row, indent, style := c.Row(y), 4, c.Theme.Info
		switch {
		case item.Kind == demo.Text || item.Kind == demo.End || item.Kind == demo.Source:
			indent, style = 2, c.Theme.Text
		case item.Aside:
			style = c.Theme.Dim
		}
		if row.OnClick(func() { choose(top + y) }); top+y == chosen {
			style = c.Theme.Selected
			row.Fill(style)
			row.Set(0, 0, '►', style)
		}
		row.Text(indent, 0, md.Line{{Text: item.Title}}.Cut(row.W-indent).String(), style)
	}
}
