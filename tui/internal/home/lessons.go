package home

import (
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// lessonsKey moves the keyboard to the lessons. The first digits choose a game.
const lessonsKey = "9"

// gameOf returns the game under which a lesson is listed. One of no game's goes under the last.
func (h *Home) gameOf(l *course.Lesson) int {
	if at := slices.IndexFunc(h.games, func(g table.Game) bool { return g.ID == l.Game }); at >= 0 {
		return at
	}
	return len(h.games) - 1
}

func (h *Home) lessons() []*course.Lesson {
	return slices.DeleteFunc(h.app.Course.Lessons(), func(l *course.Lesson) bool { return h.gameOf(l) != h.game })
}

func (h *Home) enterLessons() { h.focus = onLessons }

// PointAt moves the keyboard to a lesson in the list, or with nil to the first.
func (h *Home) PointAt(l *course.Lesson) {
	if h.enterLessons(); l != nil {
		h.game = h.gameOf(l)
		h.lesson = slices.Index(h.lessons(), l)
	}
}

func (h *Home) read(l *course.Lesson) {
	h.app.ShowMarkdown(lang.Text("Lesson {lesson}", l.Short()), l.Title, l.Text)
}

// moveLesson goes on into the next game's lessons, so that the list is the whole course.
func (h *Home) moveLesson(by int) func() {
	return func() {
		all := h.app.Course.Lessons()
		slices.SortStableFunc(all, func(a, b *course.Lesson) int { return h.gameOf(a) - h.gameOf(b) })
		h.PointAt(all[(slices.Index(all, h.lessons()[h.lesson])+by+len(all))%len(all)])
	}
}

func (h *Home) lessonKeys() []table.Key {
	l, leave := h.lessons()[h.lesson], func() { h.focus = onGames }
	return []table.Key{
		{Name: table.Up, Help: "lesson", Do: h.moveLesson(-1)},
		{Name: table.Down, Help: "lesson", Do: h.moveLesson(1)},
		{Name: table.Enter, Help: "demo it", Do: func() { h.Demo(l) }},
		{Name: table.Right, Help: "read it", Do: func() { h.read(l) }},
		{Name: table.Esc, Help: "back", Do: leave},
		{Name: table.Left, Do: func() { h.focus = onRows }},
		{Name: table.Tab, Do: leave},
		{Name: table.PageUp, Do: h.moveLesson(-1)},
		{Name: table.PageDown, Do: h.moveLesson(1)},
		{Name: shell.WheelUp, Do: h.moveLesson(-1)},
		{Name: shell.WheelDown, Do: h.moveLesson(1)},
	}
}

func (h *Home) drawLessons(c paint.Canvas) {
	lessons := h.lessons()
	if len(lessons) < c.H-1 {
		c = c.Sub(0, 1, c.W, c.H-1)
	}
	list := c.Sub(0, 1, c.W, c.H-1)
	top := max(0, min(h.lesson-list.H/2, len(lessons)-list.H))
	end := min(len(lessons), top+list.H)
	if c.Text(0, 0, lang.Text("Its lessons"), c.Theme.Accent); end-top < len(lessons) {
		c.Right(0, lang.Text("{first}-{last} of {all}", top+1, end, len(lessons)), c.Theme.Dim)
		c.Row(0).OnClick(func() { h.PointAt(lessons[end%len(lessons)]) })
	}
	for y, l := range lessons[top:end] {
		line, number, title := list.Row(y), c.Theme.Dim, c.Theme.Text
		if h.focus == onLessons && top+y == h.lesson {
			number, title = c.Theme.Selected, c.Theme.Selected
			line.Fill(title)
		}
		line.Text(0, 0, l.Prefix(), number)
		if line.Text(4, 0, l.Title, title) > line.W {
			line.Set(line.W-1, 0, '…', title)
		}
		line.OnClick(func() { h.PointAt(l); h.Demo(l) })
	}
}
