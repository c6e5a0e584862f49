package grade

import (
	"reflect"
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
	// Problems are all that needs a person before the marks go out.
	Problems []Problem
	// Changes are the marks that differ from those of the folder's earlier run on the same lessons.
	Changes []Change
	// Unstarted holds the lessons that count, and that nobody has started.
	Unstarted []string
	Notes     []string
	// Uploads say which file goes where on the platform, in order.
	Uploads []string
	// Gradebook names the file of the filled sheet, if there is one.
	Gradebook string
}

// Problem is why a student's mark needs a look.
type Problem struct{ Student, Cause string }

// Change is a mark that a regrade changed. A nil mark is a blank.
type Change struct {
	Student       string
	Before, After *float64
	// Lessons are those whose points changed.
	Lessons []string
}

func changes(earlier, now *marks.Results) (all []Change) {
	if earlier == nil {
		return nil
	}
	before := map[string]marks.Student{}
	for _, s := range earlier.Students {
		before[s.ID] = s
	}
	for _, s := range now.Students {
		old, known := before[s.ID]
		change := Change{Student: s.Label(), Before: old.Points, After: s.Points}
		for i := range min(len(old.Lessons), len(s.Lessons)) {
			if old.Lessons[i].Score != s.Lessons[i].Score {
				change.Lessons = append(change.Lessons, s.Lessons[i].ID)
			}
		}
		if known && (change.Lessons != nil || !reflect.DeepEqual(old.Points, s.Points)) {
			all = append(all, change)
		}
	}
	return all
}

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
