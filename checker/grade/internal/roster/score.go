package roster

import (
	"slices"
	"time"

	"hanpan/checker"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marks"
)

// Score returns the student with their mark: the lessons' weights, then marks
// by hand for lessons, then the late penalty, then a total set by hand.
func (s Student) Score(settings *coursefile.Settings, status marks.Status, lessons []checker.LessonResult, notes []marks.Note) marks.Student {
	s.Status, s.MaxPoints = status, settings.MaxPoints()
	s.Notes = slices.Concat(s.Notes, notes)
	s.takeSignature()
	if s.Status == marks.Graded {
		for i, result := range lessons {
			lesson := marks.Lesson{LessonResult: result}
			lesson.Score = lesson.Earned(settings.Lessons[i].Weight)
			if mark, ok := s.byHand[result.ID]; ok {
				if mark.Points < lesson.Score {
					s.note(marks.NoteHandBelow, "%s: the mark by hand, %g, is below the %g that the code earns", result.ID, mark.Points, lesson.Score)
				}
				lesson.Score, lesson.ByHand = mark.Points, &mark
				s.Notes = append(s.Notes, marks.NewNote(marks.NoteLessonByHand, "set by hand to {points}: {reason}", mark.Points, mark.Reason).On(result.ID))
			}
			s.Lessons = append(s.Lessons, lesson)
		}
		s.findLateness(settings.Deadline)
		s.AddUp()
	} else {
		for _, id := range settings.LessonIDs() {
			if _, ok := s.byHand[id]; ok {
				s.Notes = append(s.Notes, marks.NewNote(marks.NoteNotGraded, "the mark by hand was not used, as nothing was graded; set the total instead").On(id))
			}
		}
	}
	if mark, ok := s.byHand[""]; ok {
		if s.Points != nil && mark.Points < *s.Points {
			s.note(marks.NoteHandBelow, "the total by hand, %g, is below the %g that the code earns", mark.Points, *s.Points)
		}
		s.Points, s.ByHand = &mark.Points, &mark
		s.tell(marks.NoteTotalByHand, "total set by hand to {points}: {reason}", mark.Points, mark.Reason)
	}
	return s.Student
}

func (s *Student) findLateness(deadline coursefile.Deadline) {
	if s.extension.IsZero() && s.Work.Extension.After(deadline.At) && !deadline.At.IsZero() {
		s.extension = s.Work.Extension
	}
	if !s.extension.IsZero() {
		s.tell(marks.NoteTime, "has an extension until {time}", s.extension.Format(time.RFC3339))
	}
	if s.Late = deadline.Late(s.Submitted, s.extension, s.Work.Late); s.Late == nil {
		return
	}
	if s.Late.Days == 0 {
		s.tell(marks.NoteTime, "marked late by the platform: {percent}% off", s.Late.Percent)
	} else {
		s.tell(marks.NoteTime, "handed in at {time}, on late day {day}: {percent}% off", s.Submitted.Format(time.RFC3339), s.Late.Days, s.Late.Percent)
	}
}
