// Package marker grades one submission at a time, checking only the lessons
// that have changed since its record was made.
package marker

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"hanpan/checker"
	"hanpan/checker/grade/internal/coursefile"
	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/record"
	"hanpan/internal/course"
	"hanpan/internal/intake"
	"hanpan/internal/source"
)

// CheckFunc runs the hidden tests. An error is the checker's own fault.
type CheckFunc func(ctx context.Context, work checker.Work, ids []string, seed uint64) ([]checker.LessonResult, error)

// Marker is safe for concurrent use.
type Marker struct {
	Check CheckFunc
	// Checker changes whenever Check may give other results.
	Checker string
	Course  *coursefile.Course
	Seed    uint64
	Store   record.Store

	// untouched shares the results of starters, which most of a class hands in
	// for the lessons that they have not reached.
	untouched sync.Map // key to checker.LessonResult
}

// Outcome is what became of a submission.
type Outcome struct {
	Status marks.Status
	Notes  []string
	// Lessons follows the course file's, and has no checks.
	Lessons []checker.LessonResult
	// Reused is set if the record had every result.
	Reused bool
}

// Mark grades a submission and saves its record. An error stops the whole run:
// it was cancelled, or nothing can be saved.
func (m *Marker) Mark(ctx context.Context, s *intake.Submission) (Outcome, error) {
	work, notes, err := s.Read()
	if err != nil {
		return Outcome{Status: marks.Unreadable, Notes: append(notes, marks.NotGraded+": "+err.Error())}, nil
	}
	old, _ := m.Store.Load(s.Label) // without one, everything is checked
	now, keys := record.Record{}, m.keys(work)
	var stale []string
	changed := len(old) != len(m.Course.Lessons)
	for _, assigned := range m.Course.Lessons {
		id := assigned.ID
		lesson := record.Lesson{Key: keys[id]}
		if work[id] != nil {
			var repairs []string
			lesson.Sources, repairs = clean(id, work[id])
			notes = append(notes, repairs...)
		}
		earlier, known := old[id]
		known = known && earlier.Key == lesson.Key
		changed = changed || !known
		if work[id] == nil {
			lesson.Result = notHandedIn(assigned)
		} else if known {
			lesson.Result = earlier.Result
		} else if shared, ok := m.untouched.Load(lesson.Key); ok {
			lesson.Result = shared.(checker.LessonResult)
		} else {
			stale = append(stale, id)
		}
		now[id] = lesson
	}
	if err := m.checkInto(ctx, now, work, stale); ctx.Err() != nil {
		return Outcome{}, ctx.Err()
	} else if err != nil {
		return Outcome{Status: marks.Fault, Notes: append(notes, marks.NotGraded+", through a fault of the checker; run again to retry: "+err.Error())}, nil
	}
	if changed {
		if err := m.Store.Save(s.Label, now); err != nil {
			return Outcome{}, err
		}
	}
	outcome := Outcome{Status: marks.Graded, Notes: append(notes, m.absences(work)...), Reused: !changed}
	for _, assigned := range m.Course.Lessons {
		result := now[assigned.ID].Result
		result.Checks = nil
		outcome.Lessons = append(outcome.Lessons, result)
	}
	return outcome, nil
}

func (m *Marker) checkInto(ctx context.Context, r record.Record, work intake.Work, ids []string) (err error) {
	if len(ids) == 0 {
		return nil
	}
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%v", p)
		}
	}()
	results, err := m.Check(ctx, work, ids, m.Seed)
	if err != nil {
		return err
	}
	if !slices.EqualFunc(results, ids, func(r checker.LessonResult, id string) bool { return r.ID == id }) {
		return fmt.Errorf("its results are not those of %v", ids)
	}
	for _, result := range results {
		result.BuildMillis, result.TestMillis = 0, 0 // two runs must give the same file
		lesson := r[result.ID]
		lesson.Result = result
		r[result.ID] = lesson
		if result.Status == checker.LessonTodo {
			m.untouched.Store(lesson.Key, result)
		}
	}
	return nil
}

// keys digests, for each lesson, all that its result depends on. That includes
// the student's earlier lessons that it imports, which it may be built against.
func (m *Marker) keys(work intake.Work) map[string]string {
	keys := map[string]string{}
	for _, id := range course.IDs() {
		if work[id] == nil {
			continue
		}
		h := sha256.New()
		fmt.Fprintf(h, "%q %d %v %q\n", m.Checker, m.Seed, m.Course.Limits, id)
		for _, c := range m.Course.Cases {
			if c.Lesson == id {
				fmt.Fprintf(h, "%q %d %q\n", c.Probe, c.Task, c.Input)
			}
		}
		for _, file := range work[id] {
			fmt.Fprintf(h, "%q %d\n%s", file.Name, len(file.Data), file.Data)
			for _, imported := range course.ImportedBy(file) {
				fmt.Fprintln(h, keys[imported])
			}
		}
		keys[id] = fmt.Sprintf("%x", h.Sum(nil))
	}
	return keys
}

// clean returns the files as the checker will build them, for the report.
func clean(id string, raw []source.File) (files []source.File, notes []string) {
	files, notes, err := course.ByID(id).Clean(raw)
	if err != nil {
		notes = append(notes, marks.NotBuilt+": "+err.Error())
	}
	for i := range notes {
		notes[i] = id + ": " + notes[i]
	}
	return files, notes
}

func notHandedIn(lesson marks.Assigned) checker.LessonResult {
	result := checker.LessonResult{ID: lesson.ID, Status: checker.LessonTodo, MaxPoints: len(lesson.Tasks), Notes: []string{"not handed in"}}
	for i, title := range lesson.Tasks {
		result.Tasks = append(result.Tasks, checker.TaskResult{Task: i + 1, Title: title})
	}
	return result
}

// absences explains a zero that no failed check would.
func (m *Marker) absences(work intake.Work) []string {
	if slices.ContainsFunc(m.Course.Lessons, func(l marks.Assigned) bool { return work[l.ID] != nil }) {
		return nil
	}
	first := slices.IndexFunc(course.IDs(), func(id string) bool { return work[id] != nil })
	return []string{marks.NoneAssigned + ", only others such as " + course.IDs()[first]}
}
