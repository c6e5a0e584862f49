package checker

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
)

// Check runs the hidden tests of the lessons with these ids, and returns a
// result for each. work may hold earlier lessons too, which are used when a
// lesson does not build against their solutions. The same seed gives the same
// verdicts. An error is the checker's own fault, never the student's.
func (c *Checker) Check(ctx context.Context, work Work, ids []string, seed uint64) ([]LessonResult, error) {
	started := time.Now()
	cleaned := cleaner{course: c.course, work: work}
	var units []build.Unit
	for _, id := range ids {
		l := c.course.ByID(id)
		if l == nil {
			return nil, lang.Error("there is no lesson {id:q}", id)
		}
		if s := cleaned.lesson(l); s.err == nil {
			units = append(units, build.Unit{Lesson: l, Files: s.files, Earlier: cleaned.touched, Partial: c.marking != MarkStrictly})
			if !s.untouched {
				units[len(units)-1].Refused = c.runner.Refused
			}
		}
	}
	session, err := c.runner.Load(ctx, units, seed)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	if err := c.expect(ctx, units, seed); err != nil {
		return nil, err
	}
	buildTime := time.Since(started)

	marks, testTimes := make([]*runner.Marks, len(units)), make([]time.Duration, len(units))
	for i := range units {
		started = time.Now()
		if marks[i], err = session.Mark(ctx, i, seed, runner.Explain); err != nil {
			return nil, err
		}
		testTimes[i] = time.Since(started)
	}
	if c.marking == MarkEachTask {
		if err := c.runner.JudgeAgain(ctx, marks, seed, runner.Explain); err != nil {
			return nil, err
		}
	}

	results := make([]LessonResult, len(ids))
	unit := 0
	for i, id := range ids {
		l := c.course.ByID(id)
		s := cleaned.lesson(l)
		if s.err != nil {
			results[i] = c.unreadable(l, s)
			continue
		}
		started = time.Now()
		results[i] = explained(s, marks[unit], session.Matches(ctx, unit, marks[unit].Own))
		results[i].BuildMillis, results[i].TestMillis = millis(buildTime), millis(testTimes[unit]+time.Since(started))
		unit++
	}
	return results, ctx.Err()
}

// builtOn says which earlier lessons were used, where that is not simply their solutions.
func builtOn(u *build.Built) (notes []string) {
	list := func(ids []string) string { return strings.Join(slices.Sorted(slices.Values(ids)), ", ") }
	if slices.ContainsFunc(u.Own, func(id string) bool { return u.Lesson.Course.ByID(id).HasSolution() }) {
		return []string{lang.Text("This builds only with your own version of {lessons}, so that was used in place of the solution.", strings.Join(u.Own, ", "))}
	}
	if len(u.Own) > 0 {
		notes = append(notes, lang.Text("This is built on your own {lessons}.", list(u.Own)))
	}
	if len(u.Solutions) > 0 && builtin.Student {
		notes = append(notes, lang.Text("This is built on the released solution of {lessons}.", list(u.Solutions)))
	}
	return notes
}

// explained returns a lesson's result, with what is known of the causes of its failures.
func explained(s submission, m *runner.Marks, matches []hidden.KnownMistake) LessonResult {
	l, outcomes := m.Unit.Lesson, m.Outcomes
	compileError := m.CompileError()
	if compileError != nil {
		outcomes = append(slices.Clone(outcomes), runner.Outcome{
			Task: chargedTask(m, compileError), ID: compilesCheck, Name: lang.Text("The lesson compiles"), Finding: *compileError,
		})
	}
	r := resultOf(l, s, outcomes)
	r.Partial = compileError != nil
	r.OwnEarlier, r.Notes = m.Unit.Own, append(r.Notes, builtOn(m.Unit)...)
	if l.CheckFile(course.ExpectedFile) != nil {
		r.Notes = append(r.Notes, examplesNote.String())
	}
	for i, task := range r.Tasks {
		r.Tasks[i].FollowsFrom, r.Tasks[i].Borrowed = m.FollowsFrom[task.Task], strings.Join(m.Borrowed[task.Task], ", ")
		if borrowed := r.Tasks[i].Borrowed; borrowed != "" {
			r.Notes = append(r.Notes, lang.Text("Task {task} was judged with the solution's {borrowed} in place of yours, so that one mistake is counted once.", task.Task, borrowed))
		}
	}
	for _, o := range outcomes {
		if task := &r.Tasks[o.Task-1]; o.Cause != nil && r.Status == LessonFail && task.FollowsFrom == 0 && task.Found == nil {
			task.AddCause(*o.Cause)
		}
	}
	for _, match := range slices.Backward(matches) {
		if task := &r.Tasks[match.Task-1]; r.Status == LessonFail && !task.Passed {
			task.Mistake, task.FollowsFrom = &Mistake{ID: match.ID, Text: match.Worded()}, 0
		}
	}
	return r
}

// compilesCheck is the id of the check that holds a partial lesson's compile error.
const compilesCheck = "compiles"

// chargedTask returns the task that a compile error is listed under: one that it
// made fail, or else one that fails anyway. If none fails, it costs the last.
func chargedTask(m *runner.Marks, compileError *runner.Finding) int {
	for _, fits := range []func(runner.Outcome) bool{
		func(o runner.Outcome) bool {
			return o.Status == Build && o.File == compileError.File && o.Line == compileError.Line && m.FollowsFrom[o.Task] == 0
		},
		func(o runner.Outcome) bool { return o.Status == Build },
		func(o runner.Outcome) bool { return o.Status != Pass },
	} {
		if i := slices.IndexFunc(m.Outcomes, fits); i >= 0 {
			return m.Outcomes[i].Task
		}
	}
	return m.Outcomes[len(m.Outcomes)-1].Task
}

func millis(d time.Duration) float64 { return float64(d.Microseconds()/100) / 10 }

// unreadable is the result for files that cannot even be handed to the compiler.
func (c *Checker) unreadable(l *course.Lesson, s submission) LessonResult {
	var outcomes []runner.Outcome
	for _, check := range c.runner.Checks(l) {
		outcomes = append(outcomes, runner.Outcome{Task: check.Task, ID: check.ID, Name: check.Name.String(), Finding: runner.Finding{Status: Build, Message: l.Dir() + ": " + s.err.Error()}})
	}
	return resultOf(l, s, outcomes)
}

func resultOf(l *course.Lesson, s submission, outcomes []runner.Outcome) LessonResult {
	r := LessonResult{ID: l.ID, Status: LessonFail, MaxPoints: len(l.Tasks), Notes: slices.Clone(s.notes)}
	passed := map[int]bool{}
	for _, o := range outcomes {
		soFar, seen := passed[o.Task]
		passed[o.Task] = o.Status == Pass && (soFar || !seen)
		r.Checks = append(r.Checks, CheckResult{
			Task: o.Task, ID: o.ID, Name: o.Name, Status: o.Status,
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
	course *course.Course
	work   Work
	done   sync.Map // lesson id to submission
}

func (c *cleaner) lesson(l *course.Lesson) submission {
	if s, ok := c.done.Load(l.ID); ok {
		return s.(submission)
	}
	files, notes, err := l.Clean(c.work[l.ID])
	s := submission{files: files, notes: source.Texts(notes), err: err}
	if err == nil {
		s.untouched = l.IsStarter(s.files)
	}
	c.done.Store(l.ID, s)
	return s
}

// touched returns the files of a lesson that the student has worked on, or nil.
func (c *cleaner) touched(id string) []File {
	if s := c.lesson(c.course.ByID(id)); s.err == nil && !s.untouched {
		return s.files
	}
	return nil
}
