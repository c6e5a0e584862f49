package watch

import (
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
)

// Layout lays text out for a width.
type Layout func(width int) []md.Line

// Hint returns the next hint for a state that has a result, or why there is
// none. After the last hint comes wayOut, and then all of them again.
func (w *Watcher) Hint(s State, wayOut string) Layout {
	number := verdict.HintTask(*s.Result)
	if number == 0 {
		why := verdict.MendFirst
		if verdict.FirstFailure(*s.Result) == nil {
			why = "Every task passes, so there is no hint to give."
		}
		return func(width int) []md.Line { return verdict.Paragraph(why.String(), md.Strong, width) }
	}
	task := s.Lesson.Tasks[number-1]
	if len(task.Hints) == 0 {
		return func(width int) []md.Line {
			return verdict.Paragraph(lang.Text("This task has no hints."), md.Strong, width)
		}
	}
	// Where progress cannot be saved, the watcher still counts its hints.
	asked, _ := w.workspace.CountHint(s.Lesson.ID, number)
	key := lessonTask{s.Lesson.ID, number}
	asked = max(asked, w.hints[key]+1)
	w.hints[key] = asked
	return func(width int) []md.Line {
		lines := verdict.NextHint(task, asked, width)
		if asked >= len(task.Hints) {
			lines = append(append(lines, nil), verdict.Paragraph(lang.Text("There are no more hints for this task. {wayOut}", wayOut), md.Plain, width)...)
		}
		return lines
	}
}

type lessonTask struct {
	lesson string
	task   int
}

// GoOn returns the lesson to open next, or nil if there is none. The state's
// lesson is skipped unless it has passed; the error says if that was not saved.
func (w *Watcher) GoOn(s State) (next *course.Lesson, err error) {
	if next = w.workspace.Next(s.Lesson.ID); next != nil && !s.Passed() {
		err = w.workspace.Skip(s.Lesson.ID)
	}
	return next, err
}
