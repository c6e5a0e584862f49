package verdict

import (
	"fmt"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/result"
	"hanpan/internal/workspace"
)

// Standing returns a lesson's line in a list, after its mark. All marks are of one width.
func Standing(s workspace.Standing) md.Line {
	mark := md.Span{Text: markTodo.String(), Style: md.Faint}
	switch {
	case s.Status == result.LessonPass:
		mark = md.Span{Text: markPass.String(), Style: md.Good}
	case s.Skipped:
		mark.Text = markSkipped.String()
	case s.Stale:
		mark = md.Span{Text: markEdited.String()}
	case s.Status == result.LessonFail:
		mark = md.Span{Text: fmt.Sprintf("%d/%d", s.Points, len(s.Lesson.Tasks)), Style: md.Bad}
	}
	mark.Text = padded(mark.Text, markPass, markTodo, markSkipped, markEdited)
	return md.Line{mark, {Text: fmt.Sprintf("  %-15s %s", s.Lesson.ID, s.Lesson.Title)}}
}

// NoGame says what to do with an instructor's lesson, which has nothing for hanpan run.
func NoGame(l *course.Lesson) string {
	return lang.Text("{id} has no game of its own. To test it: hanpan check {short}", l.ID, l.Short())
}
