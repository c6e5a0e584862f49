package runner

import (
	"context"
	"slices"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/judge"
	"hanpan/internal/result"
)

// Marks are the outcomes of a unit's checks, and how its failures bear on each other.
type Marks struct {
	Unit     *build.Built
	Outcomes []Outcome
	// Own are the outcomes of the student's code alone, before any task is judged again.
	Own []Outcome
	// FollowsFrom holds, for a task, the failed task whose declarations it uses.
	FollowsFrom map[int]int
	// Borrowed holds, for a task that was judged again, the declarations that were the solution's.
	Borrowed map[int][]string

	tasks *build.Tasks
}

// Mark runs the hidden tests on unit i, and finds which failures may follow from others.
func (s *Session) Mark(ctx context.Context, i int, seed uint64, mode Mode) (*Marks, error) {
	outcomes, err := s.RunChecks(ctx, i, seed, mode)
	if err != nil {
		return nil, err
	}
	m := &Marks{Unit: s.Built(i), Outcomes: outcomes, Own: slices.Clone(outcomes), FollowsFrom: map[int]int{}, Borrowed: map[int][]string{}}
	failed := failedTasks(outcomes)
	if len(failed) < 2 || m.Unit.Problem != nil {
		return m, nil
	}
	asked := map[int][]string{}
	for _, o := range outcomes {
		asked[o.Task] = append(asked[o.Task], o.asked...)
	}
	m.tasks = m.Unit.Tasks(asked)
	for _, task := range failed {
		if !m.tasks.Started(task) || m.tasks.HasCompileError(task) {
			continue
		}
		for _, other := range m.tasks.RestsOn(task, failed) {
			// Of two tasks that use each other, the first is the one to start with.
			if other < task || !slices.Contains(m.tasks.RestsOn(other, failed), task) {
				m.FollowsFrom[task] = other
				break
			}
		}
	}
	return m, nil
}

// CompileError returns why Go refuses a unit that was run all the same, or nil.
func (m *Marks) CompileError() *Finding {
	if m.Unit.CompileError == nil {
		return nil
	}
	return fromProblem(m.Unit.CompileError)
}

// failedTasks returns the tasks that have a failed check, in order.
func failedTasks(outcomes []Outcome) (tasks []int) {
	for _, o := range outcomes {
		if o.Status != result.Pass && !slices.Contains(tasks, o.Task) {
			tasks = append(tasks, o.Task)
		}
	}
	return tasks
}

// retrial is one task, judged with the solution's declarations for other tasks.
type retrial struct {
	marks    *Marks
	task     int
	loan     *build.Loan
	outcomes []Outcome
}

// JudgeAgain gives each failed task that rests on other failed tasks the
// outcomes that it has with the solution's declarations in their place. All the
// tasks of all the units share one link.
func (r *Runner) JudgeAgain(ctx context.Context, all []*Marks, seed uint64, mode Mode) error {
	var retrials []*retrial
	var units []build.Unit
	for _, m := range all {
		failed := failedTasks(m.Outcomes)
		for _, task := range failed {
			if m.tasks == nil || !m.tasks.Started(task) {
				continue
			}
			if loan := m.tasks.Loan(task, failed); loan != nil {
				retrials, units = append(retrials, &retrial{marks: m, task: task, loan: loan}), append(units, loan.Unit)
			}
		}
	}
	if units == nil {
		return nil
	}
	s := &Session{runner: r}
	defer s.Close()
	if err := s.add(ctx, units, nil); err != nil {
		return err
	}
	for i, t := range retrials {
		checks := slices.DeleteFunc(slices.Clone(r.Checks(units[i].Lesson)), func(c judge.Check) bool { return c.Task != t.task })
		var err error
		if t.outcomes, err = s.run(ctx, s.units[i], checks, seed, mode); err != nil {
			return err
		}
	}
	for _, t := range retrials {
		if t.counts(retrials) {
			t.marks.replace(t)
		}
	}
	return nil
}

// counts reports whether the retrial's outcomes take the place of the first ones.
func (t *retrial) counts(all []*retrial) bool {
	// The first outcomes say better what does not compile, and cannot quote the solution.
	if slices.ContainsFunc(t.outcomes, func(o Outcome) bool { return o.Status == result.Build }) {
		return false
	}
	// Tasks that each work with the solution, but not with each other, are all at fault.
	return slices.ContainsFunc(t.loan.Tasks, func(task int) bool {
		return !slices.ContainsFunc(all, func(other *retrial) bool {
			return other.marks == t.marks && other.task == task && failedTasks(other.outcomes) == nil
		})
	})
}

func (m *Marks) replace(t *retrial) {
	start := slices.IndexFunc(m.Outcomes, func(o Outcome) bool { return o.Task == t.task })
	copy(m.Outcomes[start:], t.outcomes)
	m.Borrowed[t.task] = t.loan.Names
	delete(m.FollowsFrom, t.task)
}
