package verdict

import (
	"fmt"

	"hanpan/internal/course"
	md "hanpan/internal/markdown"
	"hanpan/internal/result"
	"hanpan/internal/workspace"
)

// Standing returns a lesson's line in a list, after a mark of four columns.
func Standing(s workspace.Standing) md.Line {
	mark := md.Span{Text: "todo", Style: md.Faint}
	switch {
	case s.Status == result.LessonPass:
		mark = md.Span{Text: "ok  ", Style: md.Good}
	case s.Skipped:
		mark.Text = "skip"
	case s.Stale:
		mark = md.Span{Text: "edit"}
	case s.Status == result.LessonFail:
		mark = md.Span{Text: fmt.Sprintf("%d/%d ", s.Points, len(s.Lesson.Tasks)), Style: md.Bad}
	}
	return md.Line{mark, {Text: fmt.Sprintf("  %-15s %s", s.Lesson.ID, s.Lesson.Title)}}
}

// NoGame says what to do with an instructor's lesson, which has nothing for hanpan run.
func NoGame(l *course.Lesson) string {
	return fmt.Sprintf("%s has no game of its own. To test it: hanpan check %s", l.ID, l.Short())
}
