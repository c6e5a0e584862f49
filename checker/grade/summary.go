package grade

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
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
	before := renamed(earlier, now)
	for _, s := range earlier.Students {
		before[s.ID] = s
	}
	// A new id is late work, unless somebody's mark has gone: then ids have changed, or the class has.
	present := map[string]bool{}
	for _, s := range now.Students {
		present[s.ID] = true
	}
	sameClass := !slices.ContainsFunc(earlier.Students, func(s marks.Student) bool { return s.Points != nil && !present[s.ID] })
	for _, s := range now.Students {
		old, known := before[s.ID]
		change := Change{Student: s.Label(), Before: old.Points, After: s.Points}
		for i := range min(len(old.Lessons), len(s.Lessons)) {
			if old.Lessons[i].Score != s.Lessons[i].Score {
				change.Lessons = append(change.Lessons, s.Lessons[i].ID)
			}
		}
		if (known || sameClass) && (change.Lessons != nil || !reflect.DeepEqual(old.Points, s.Points)) {
			all = append(all, change)
		}
	}
	return all
}

// renamed returns, by their new ids, the earlier entries of students who were missing under
// the roster's id, and whose work has since come in under the platform's.
func renamed(earlier, now *marks.Results) map[string]marks.Student {
	found, gone := map[string]marks.Student{}, map[string]marks.Student{}
	if earlier == nil {
		return found
	}
	for _, s := range earlier.Students {
		if s.Status == marks.Missing {
			gone[s.ID] = s
		}
	}
	for _, s := range now.Students {
		delete(gone, s.ID)
	}
	for _, s := range now.Students {
		for _, id := range append([]string{s.StudentNumber}, s.Aliases...) {
			if old, ok := gone[id]; ok {
				found[s.ID] = old
			}
		}
	}
	return found
}

// mostUnbuilt is how many students whose code does not compile get lines of their own.
const mostUnbuilt = 10

// problems makes one line of a long list of code that does not compile, which would hide the rest.
func problems(results *marks.Results, concerns []report.Concern) (all []Problem) {
	var pressing []Problem
	var unbuilt []string
	for _, concern := range concerns {
		all = append(all, Problem{concern.Who, concern.Cause})
		if concern.Unbuilt {
			unbuilt = append(unbuilt, results.Students[concern.Student].ID)
		} else {
			pressing = append(pressing, all[len(all)-1])
		}
	}
	if unbuilt = slices.Compact(unbuilt); len(unbuilt) <= mostUnbuilt || results.Shard != nil {
		return all
	}
	return append(pressing, Problem{fmt.Sprintf("%d students", len(unbuilt)), "some code does not compile, and the report shows where: " + strings.Join(unbuilt, ", ")})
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
