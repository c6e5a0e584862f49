package learn

import (
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
)

const (
	// leastForColumns is the width from which the panes stand side by side.
	leastForColumns = 140
	// leastPane is what a pane keeps, with its frame, while the other has the focus.
	leastPane = 5
)

// Draw implements shell.Screen.
func (s *learn) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	l := s.state.Lesson
	shell.TitleBar(c, lang.Text("Lesson {lesson}", l.Short()), l.Title, s.titleKeys())
	body := c.Sub(0, 1, c.W, c.H-1-s.drawStatus(c)).Middle(200, c.H)

	text, result := body.Sub(0, 0, body.W/2, body.H), body.Sub(body.W/2, 0, body.W-body.W/2, body.H)
	if c.W < leastForColumns {
		head := len(s.result.headAt(body.W - frameColumns))
		most := max(body.H/3, len(l.Tasks)+2, head+2)
		if s.focus == &s.result {
			most = body.H - leastPane
		}
		rows := min(most, head+len(s.result.linesAt(body.W-frameColumns))+2)
		text, result = body.Sub(0, 0, body.W, body.H-rows), body.Sub(0, body.H-rows, body.W, rows)
	}
	s.text.draw(text, lang.Text("Text{#of a lesson}"), s.focus == &s.text)
	s.result.draw(result, s.resultTitle(), s.focus == &s.result)
	text.OnClick(func() { s.focus = &s.text })
	result.OnClick(func() { s.focus = &s.result })
}

func (s *learn) resultTitle() string {
	if r := s.state.Result; r != nil {
		return lang.Text("Result: {passed} of {tasks} tasks", r.Points, r.MaxPoints)
	}
	return lang.Text("Result")
}

// drawStatus says what to do next, in the last rows. It returns how many, as a long path is never cut.
func (s *learn) drawStatus(c paint.Canvas) (rows int) {
	last := c.Row(c.H - 1)
	switch {
	case s.state.Checking:
		last.Text(1, 0, lang.Text("Checking…"), c.Theme.Info)
	case s.state.Passed():
		last.Fill(c.Theme.Win)
		last.Text(1, 0, lang.Text("Passed! Press Enter when you are ready for the next lesson, or p to practise."), c.Theme.Win)
	default:
		file := s.workspace.FromHere(s.state.FileToEdit())
		before, after, _ := strings.Cut(lang.Text("Edit {file} and save it.", file), file)
		lines := md.Line{{Text: before}, {Text: file, Style: md.InlineCode}, {Text: after}}.Fold(c.W - 2)
		for i, line := range lines {
			shell.DrawLine(c.Row(c.H-len(lines)+i), 1, line)
		}
		// The key bar is full, so this key stands here if there is room.
		if key := (md.Line{{Text: "p", Style: md.Heading}, {Text: " " + lang.Text("practice") + " "}}); lines[len(lines)-1].Width()+key.Width()+3 <= c.W {
			shell.DrawLine(last, c.W-key.Width(), key)
			last.Sub(c.W-key.Width(), 0, key.Width(), 1).OnClick(s.offerPractice)
		}
		return len(lines)
	}
	return 1
}

func (s *learn) failureFirst(width int) (gist, rest []md.Line) {
	return verdict.FailureFirst(verdict.WithPaths(*s.state.Result, s.workspace.FromHere), width)
}

func (s *learn) failureGist(width int) (gist []md.Line) {
	if s.state.Result != nil && s.state.Result.Status == checker.LessonFail {
		gist, _ = s.failureFirst(width)
	}
	return gist
}

func (s *learn) resultLines(width int) (lines []md.Line) {
	add := func(more []md.Line) {
		if len(lines) > 0 && len(more) > 0 && len(more[0]) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, more...)
	}
	if s.state.Notice != "" {
		add(verdict.Paragraph(s.state.Notice, md.Strong, width))
	}
	if s.edited != nil {
		add(verdict.Paragraph(lang.Text("You have edited {lesson}, which is not this lesson. To open it, press 4.", s.edited.ID), md.Strong, width))
	}
	switch r := s.state.Result; {
	case s.state.Err != nil:
		add(verdict.Paragraph(lang.Text("The lesson could not be checked: {err}\nPress 7 to try again. To look for the cause, quit and run: hanpan doctor", s.state.Err), md.Plain, width))
	case r == nil || r.Status == checker.LessonTodo:
		// Before any work, the list of tasks says more than a failure would.
		var tasks []md.Line
		for _, task := range s.state.Lesson.Tasks {
			tasks = append(tasks, md.Line{{Text: lang.Text("  todo  {task}  {title}", task.Number, task.Title)}})
		}
		add(tasks)
	default:
		_, rest := s.failureFirst(width)
		add(slices.Concat(rest, verdict.Advice(s.state.AdviceFrom(s.workspace), width)))
	}
	if s.hint != nil {
		add(s.hint(width))
	}
	return lines
}
