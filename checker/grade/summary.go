package grade

import (
	"slices"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
)

// Summary is what an instructor should know before opening the results.
type Summary struct {
	Platform, Protection string
	Seed                 uint64
	// Every student is counted in one of these.
	Graded, Missing, Unreadable, Faults int
	// Reused counts those whose results from an earlier run still held.
	Reused int
	// Mean is over the students who have a mark.
	Mean, MaxPoints float64
	// Problems has a line for each student whose mark needs a look.
	Problems []Problem
	// Unstarted holds the lessons that count, and that nobody has started.
	Unstarted []string
	Notes     []string
}

// Problem is why a student has a blank, or a lesson that could not be built.
type Problem struct{ Student, Cause string }

func summarise(results *marks.Results) *Summary {
	s := &Summary{
		Platform: results.Platform, Protection: results.Protection, Seed: results.Seed,
		MaxPoints: results.MaxPoints, Notes: slices.Clone(results.Notes),
	}
	counts := map[marks.Status]int{}
	started := map[string]bool{}
	total, marked := 0.0, 0
	for _, student := range results.Students {
		counts[student.Status]++
		if student.Points != nil {
			total, marked = total+*student.Points, marked+1
		}
		for _, lesson := range student.Lessons {
			started[lesson.ID] = started[lesson.ID] || lesson.Status != checker.LessonTodo
		}
		for _, note := range student.Notes {
			if student.ByHand == nil && (student.Status == marks.Missing || marks.NeedsALook(note)) {
				s.Problems = append(s.Problems, Problem{student.Label(), note})
			}
		}
	}
	s.Graded, s.Missing, s.Unreadable, s.Faults = counts[marks.Graded], counts[marks.Missing], counts[marks.Unreadable], counts[marks.Fault]
	s.Mean = marks.Round(total / float64(max(marked, 1)))
	for _, lesson := range results.Lessons {
		if !started[lesson.ID] {
			s.Unstarted = append(s.Unstarted, lesson.ID)
		}
	}
	return s
}
