package learn

import (
	"slices"
	"strconv"

	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// list is the screen of all lessons, with the student's progress.
type list struct {
	app       *shell.App
	standings []workspace.Standing
	open      func(*course.Lesson)
	at        int
	// typed is the last digit, which the next may follow to make a lesson's number.
	typed int
}

func newList(app *shell.App, standings []workspace.Standing, shown *course.Lesson, open func(*course.Lesson)) *list {
	at := slices.IndexFunc(standings, func(s workspace.Standing) bool { return s.Lesson == shown })
	return &list{app: app, standings: standings, open: open, at: at}
}

func (l *list) choose(i int) func() {
	return func() {
		l.app.Pop()
		l.open(l.standings[i].Lesson)
	}
}

func (l *list) digit(d int) {
	for _, number := range []int{l.typed*10 + d, d} {
		if i := slices.IndexFunc(l.standings, func(s workspace.Standing) bool { return s.Lesson.Number == number }); i >= 0 {
			l.at, l.typed = i, number
			return
		}
	}
}

// Keys implements shell.Screen.
func (l *list) Keys() []table.Key {
	move := func(by int) func() {
		return func() { l.at, l.typed = min(max(l.at+by, 0), len(l.standings)-1), 0 }
	}
	keys := []table.Key{
		{Name: table.Up, Help: "choose", Do: move(-1)},
		{Name: table.Down, Help: "choose", Do: move(1)},
		{Name: table.Enter, Help: "open", Do: l.choose(l.at)},
		{Name: table.Esc, Help: "back", Do: l.app.Pop},
		{Name: "q", Do: l.app.Pop},
		{Name: table.PageUp, Do: move(-10)},
		{Name: table.PageDown, Do: move(10)},
		{Name: shell.WheelUp, Do: move(-1)},
		{Name: shell.WheelDown, Do: move(1)},
	}
	for d := 1; d <= 10; d++ {
		keys = append(keys, table.Key{Name: strconv.Itoa(d % 10), Help: "by number", Do: func() { l.digit(d % 10) }})
	}
	return keys
}

// Draw implements shell.Screen.
func (l *list) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	shell.TitleBar(c, lang.Text("Lessons"), lang.Text("{passed} of {lessons} passed", workspace.CountPassed(l.standings), len(l.standings)), nil)
	page := c.Sub(0, 1, c.W, c.H-1).Middle(78, len(l.standings))
	top := max(0, min(l.at-page.H/2, len(l.standings)-page.H))
	for y := range page.H {
		row, line := page.Row(y), verdict.Standing(l.standings[top+y])
		if row.OnClick(l.choose(top + y)); top+y == l.at {
			row.Fill(c.Theme.Selected)
			row.Text(0, 0, "► "+line.String(), c.Theme.Selected)
		} else {
			shell.DrawLine(row, 2, line)
		}
	}
}
