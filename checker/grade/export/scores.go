package export

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/platform"
	"hanpan/checker/grade/internal/report"
)

// ErrFault means that no score was written, since a zero would blame the student.
var ErrFault = errors.New("the checker failed, so there is no score")

// only returns the one student of a run, with their checks.
func only(results *marks.Results) (marks.Student, error) {
	if len(results.Students) != 1 {
		return marks.Student{}, fmt.Errorf("%w: the run has %d students, not one", ErrFault, len(results.Students))
	}
	s := results.Students[0]
	if s.Status == marks.Fault {
		return s, fmt.Errorf("%w: %s", ErrFault, marks.Line(strings.Join(marks.Texts(s.Notes), "; ")))
	}
	detail, err := results.Detail(s)
	s.Lessons = detail.Lessons
	if s.Points == nil {
		// A platform has no blanks. The student sees the cause at once, and can mend it.
		s.Points, s.Notes = new(0.0), append(slices.Clone(s.Notes), marks.NewNote(marks.NoteOther, "put this right, and submit again"))
	}
	return s, err
}

// writeScore writes the result of a run's one student as the platform reads it.
func writeScore(w io.Writer, to *platform.Platform, results *marks.Results) error {
	s, err := only(results)
	if err != nil {
		return err
	}
	score := platform.Score{Points: *s.Points, Summary: report.Summary(s), Feedback: report.Feedback(results, s, s.Lessons), Graded: len(s.Lessons) > 0}
	for i, assigned := range results.Lessons {
		lesson := platform.LessonScore{Assigned: assigned}
		if score.Graded {
			l := s.Lessons[i]
			lesson.Points, lesson.Passed, lesson.Feedback = l.Score, l.Status == checker.LessonPass, report.LessonFeedback(results.Feedback, l)
		}
		score.Lessons = append(score.Lessons, lesson)
	}
	return to.WriteScore(w, score)
}
