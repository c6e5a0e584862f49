package roll

import (
	"slices"
	"time"

	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marker"
	"hanpan/checker/grade/internal/marks"
)

// Score returns the student with their mark: the lessons' weights, then marks
// by hand for lessons, then the late penalty, then a total set by hand.
func (s Seat) Score(c *coursefile.Course, outcome marker.Outcome) marks.Student {
	s.Status, s.MaxPoints = outcome.Status, c.MaxPoints()
	s.Notes = slices.Concat(s.Notes, outcome.Notes)
	if s.Status == marks.Graded {
		earned := 0.0
		for i, result := range outcome.Lessons {
			lesson := marks.Lesson{LessonResult: result}
			lesson.Score = marks.Round(c.Lessons[i].Weight * float64(result.Points) / float64(max(result.MaxPoints, 1)))
			if mark, ok := s.byHand[result.ID]; ok {
				lesson.Score, lesson.ByHand = mark.Points, &mark
				s.note("%s: set by hand to %g: %s", result.ID, mark.Points, mark.Reason)
			}
			earned += lesson.Score
			s.Lessons = append(s.Lessons, lesson)
		}
		s.Points = new(marks.Round(earned - s.penalise(c.Deadline, earned)))
	} else {
		for _, id := range c.LessonIDs() {
			if _, ok := s.byHand[id]; ok {
				s.note("%s: the mark by hand was not used, as nothing was graded; set the total instead", id)
			}
		}
	}
	if mark, ok := s.byHand[""]; ok {
		s.Points, s.ByHand = &mark.Points, &mark
		s.note("total set by hand to %g: %s", mark.Points, mark.Reason)
	}
	return s.Student
}

func (s *Seat) penalise(deadline coursefile.Deadline, earned float64) (penalty float64) {
	if !s.extension.IsZero() {
		s.note("has an extension until %s", s.extension.Format(time.RFC3339))
	}
	if s.Late = deadline.Late(s.Submitted, s.extension, s.Work.Late); s.Late == nil {
		return 0
	}
	s.Late.Penalty = marks.Round(earned * s.Late.Percent / 100)
	if s.Late.Days == 0 {
		s.note("marked late by the platform: %g%% off", s.Late.Percent)
	} else {
		s.note("handed in at %s, on late day %d: %g%% off", s.Submitted.Format(time.RFC3339), s.Late.Days, s.Late.Percent)
	}
	return s.Late.Penalty
}
