// Package runner runs hidden tests against built code, and words what went wrong.
package runner

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/internal/course"
	"hanpan/internal/result"
)

// Finding is what went wrong, in a student's terms.
type Finding struct {
	Status  result.CheckStatus
	Message string
	File    string
	Line    int
	// Output is what the failing call printed.
	Output string
	// Cause is set for a compile error of a known kind.
	Cause *result.Cause
	// GoSaid is what the compiler or the runtime said, if either did.
	GoSaid string
	// MayBeText is set if the compile error may be of text that has lost its quotes.
	MayBeText bool
}

func (f *Finding) Error() string { return f.Message }

// Outcome is how one check went.
type Outcome struct {
	Task     int
	ID, Name string
	Finding
	// answered is false if some answer never came.
	answered bool
	// asked are the probe functions that the check called, or tried to.
	asked []string
	// rule is the one that a project's program broke.
	rule string
}

// Runner builds and checks lessons. It is safe for concurrent use.
type Runner struct {
	Builder *build.Builder
	Limits  child.Limits
	// Progress, which may be nil, is told of slow work.
	Progress func(string)
	// Compiled, which may be nil, is told of each lesson that compiles, ahead of the link.
	Compiled func(id string)
	// Refused, which may be nil, is for the units whose compile errors are shown at once.
	Refused func(*build.Problem)

	mu     sync.Mutex
	checks map[string][]judge.Check
	// solved is what has been asked of the solutions of added lessons.
	solved *solved
}

// New finds Go and returns a runner. Zero limits get their defaults.
func New(ctx context.Context, limits child.Limits, goBuild bool, progress func(string)) (*Runner, error) {
	builder, err := build.New(ctx, goBuild, progress)
	if err != nil {
		return nil, err
	}
	if limits.CPU <= 0 {
		limits.CPU = 2 * time.Second
	}
	if limits.Memory <= 0 {
		limits.Memory = 512 << 20
	}
	if limits.Output <= 0 {
		limits.Output = 64 << 10
	}
	return &Runner{Builder: builder, Limits: limits, Progress: progress, solved: &solved{}}, nil
}

// WithLimits returns a runner for other limits that shares r's work.
func (r *Runner) WithLimits(limits child.Limits) *Runner {
	return &Runner{Builder: r.Builder, Limits: limits, solved: r.solved}
}

// Apart returns a runner with r's checks for work beside the verdict, of which nobody is told.
func (r *Runner) Apart() *Runner {
	r.mu.Lock()
	defer r.mu.Unlock()
	return &Runner{Builder: r.Builder, Limits: r.Limits, solved: r.solved, checks: maps.Clone(r.checks)}
}

// Checks returns a lesson's checks in the order of their tasks.
func (r *Runner) Checks(l *course.Lesson) []judge.Check {
	if l.IsAdded() {
		return hidden.ChecksOf(l)
	}
	r.mu.Lock()
	checks, known := r.checks[l.ID]
	r.mu.Unlock()
	if !known {
		checks = r.SetChecks(l, hidden.Checks(l.ID))
	}
	return checks
}

// SetChecks replaces a lesson's checks, and returns them in order.
func (r *Runner) SetChecks(l *course.Lesson, checks []judge.Check) []judge.Check {
	slices.SortStableFunc(checks, func(a, b judge.Check) int { return a.Task - b.Task })
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.checks == nil {
		r.checks = map[string][]judge.Check{}
	}
	r.checks[l.ID] = checks
	return checks
}

// AddPrivate adds a check of an instructor's own inputs.
func (r *Runner) AddPrivate(l *course.Lesson, probe string, task int, inputs []json.RawMessage) error {
	if l.IsAdded() {
		return fmt.Errorf("%s takes no cases here; add them to a Hidden function in its %s", l.ID, course.CallsFile)
	}
	if task < 0 || task > len(l.Tasks) {
		return fmt.Errorf("%s has no task %d; it has 1 to %d", l.ID, task, len(l.Tasks))
	}
	check, err := judge.Private(hidden.Checks(l.ID), probe, task, inputs)
	if err != nil {
		return fmt.Errorf("%s: %w", l.ID, err)
	}
	r.SetChecks(l, append(slices.Clone(r.Checks(l)), check))
	return nil
}

// threads is fixed, so that a verdict does not depend on the machine's cores.
const threads = 2

func (r *Runner) start(ctx context.Context, program string, watchdog time.Duration) (*child.Child, error) {
	return child.Start(ctx, program, child.Options{Limits: r.Limits, Threads: threads, Watchdog: watchdog})
}
