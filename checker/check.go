package checker

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/exam"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// Check runs the hidden tests of the lessons with these ids, and returns a
// result for each. work may hold earlier lessons too, which are used when a
// lesson does not build against their solutions. The same seed gives the same
// verdicts. An error is the checker's own fault, never the student's.
func (c *Checker) Check(ctx context.Context, work Work, ids []string, seed uint64) ([]LessonResult, error) {
	started := time.Now()
	cleaned := cleaner{work: work}
	var units []build.Unit
	for _, id := range ids {
		l := course.ByID(id)
		if l == nil {
			return nil, fmt.Errorf("there is no lesson %q", id)
		}
		if s := cleaned.lesson(l); s.err == nil {
			units = append(units, build.Unit{Lesson: l, Files: s.files, Earlier: cleaned.touched})
		}
	}
	sitting, err := c.examiner.Sit(ctx, units, seed)
	if err != nil {
		return nil, err
	}
	defer sitting.Close()
	buildTime := time.Since(started)

	results := make([]LessonResult, len(ids))
	seat := 0
	for i, id := range ids {
		l := course.ByID(id)
		s := cleaned.lesson(l)
		if s.err != nil {
			results[i] = c.unreadable(l, s)
			continue
		}
		started = time.Now()
		outcomes, err := sitting.Examine(ctx, seat, seed, exam.Explain)
		if err != nil {
			return nil, err
		}
		results[i] = resultOf(l, s, outcomes)
		if own := sitting.Built(seat).Own; len(own) > 0 {
			results[i].OwnEarlier = own
			results[i].Notes = append(results[i].Notes, "This builds only with your own version of "+strings.Join(own, ", ")+", so that was used in place of the solution.")
		}
		if results[i].Status == LessonFail {
			for _, m := range slices.Backward(c.examiner.Matches(ctx, l, outcomes)) {
				results[i].Tasks[m.Task-1].Mistake = &Mistake{ID: m.ID, Text: m.Text}
			}
		}
		results[i].BuildMillis, results[i].TestMillis = millis(buildTime), millis(time.Since(started))
		seat++
	}
	return results, ctx.Err()
}

func millis(d time.Duration) float64 { return float64(d.Microseconds()/100) / 10 }

// unreadable is the result for files that cannot even be handed to the compiler.
func (c *Checker) unreadable(l *course.Lesson, s submission) LessonResult {
	var outcomes []exam.Outcome
	for _, check := range c.examiner.Checks(l) {
		outcomes = append(outcomes, exam.Outcome{Task: check.Task, Name: check.Name, Finding: exam.Finding{Status: exam.Build, Message: l.Dir() + ": " + s.err.Error()}})
	}
	return resultOf(l, s, outcomes)
}

func resultOf(l *course.Lesson, s submission, outcomes []exam.Outcome) LessonResult {
	r := LessonResult{ID: l.ID, Status: LessonFail, MaxPoints: len(l.Tasks), Notes: slices.Clone(s.notes)}
	passed := map[int]bool{}
	for _, o := range outcomes {
		soFar, seen := passed[o.Task]
		passed[o.Task] = o.Status == exam.Pass && (soFar || !seen)
		r.Checks = append(r.Checks, CheckResult{
			Task: o.Task, Name: o.Name, Status: CheckStatus(o.Status),
			Message: o.Message, File: o.File, Line: o.Line, Output: o.Output,
		})
	}
	for _, task := range l.Tasks {
		r.Tasks = append(r.Tasks, TaskResult{Task: task.Number, Title: task.Title, Passed: passed[task.Number]})
		if passed[task.Number] {
			r.Points++
		}
	}
	switch {
	case r.Points == r.MaxPoints:
		r.Status = LessonPass
	case r.Points == 0 && s.untouched:
		r.Status = LessonTodo
	}
	return r
}

// submission is one lesson's files, made ready for the compiler.
type submission struct {
	files     []File
	notes     []string
	untouched bool
	err       error
}

// cleaner cleans each of a student's lessons once, when it is first needed.
type cleaner struct {
	work Work
	done sync.Map // lesson id to submission
}

func (c *cleaner) lesson(l *course.Lesson) submission {
	if s, ok := c.done.Load(l.ID); ok {
		return s.(submission)
	}
	var s submission
	if s.files, s.notes, s.err = l.Clean(c.work[l.ID]); s.err == nil {
		s.untouched = source.Same(s.files, l.Starter())
	}
	c.done.Store(l.ID, s)
	return s
}

// touched returns the files of a lesson that the student has worked on, or nil.
func (c *cleaner) touched(id string) []File {
	if s := c.lesson(course.ByID(id)); s.err == nil && !s.untouched {
		return s.files
	}
	return nil
}
