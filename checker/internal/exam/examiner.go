// Package exam runs hidden tests against built code, and words what went wrong.
package exam

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/internal/course"
)

// Status is the verdict on a check. The values are those of checker.CheckStatus.
type Status string

// The verdicts.
const (
	Pass    Status = "pass"
	Fail    Status = "fail"
	Build   Status = "build"
	Panic   Status = "panic"
	Timeout Status = "timeout"
	Memory  Status = "memory"
	Exit    Status = "exit"
)

// Finding is what went wrong, in a student's terms.
type Finding struct {
	Status  Status
	Message string
	File    string
	Line    int
	// Output is what the failing call printed.
	Output string
}

func (f *Finding) Error() string { return f.Message }

// Outcome is how one check went.
type Outcome struct {
	Task int
	Name string
	Finding
	// transcript is all that was asked and answered. It is nil if some answer never came.
	transcript []exchange
}

// Examiner builds and examines lessons. It is safe for concurrent use.
type Examiner struct {
	Builder *build.Builder
	Limits  child.Limits
	// Progress, which may be nil, is told of slow work.
	Progress func(string)
	// Compiled, which may be nil, is told of each lesson that compiles, ahead of the link.
	Compiled func(id string)

	mu       sync.Mutex
	checks   map[string][]judge.Check
	mistakes sync.Map // lesson id to *mistakeBook
}

// New finds Go and returns an examiner. Zero limits get their defaults.
func New(ctx context.Context, limits child.Limits, goBuild bool, progress func(string)) (*Examiner, error) {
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
	return &Examiner{Builder: builder, Limits: limits, Progress: progress}, nil
}

// Checks returns a lesson's checks in the order of their tasks.
func (e *Examiner) Checks(l *course.Lesson) []judge.Check {
	e.mu.Lock()
	checks, known := e.checks[l.ID]
	e.mu.Unlock()
	if !known {
		checks = e.SetChecks(l, hidden.Checks(l.ID))
	}
	return checks
}

// SetChecks replaces a lesson's checks, and returns them in order.
func (e *Examiner) SetChecks(l *course.Lesson, checks []judge.Check) []judge.Check {
	slices.SortStableFunc(checks, func(a, b judge.Check) int { return a.Task - b.Task })
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.checks == nil {
		e.checks = map[string][]judge.Check{}
	}
	e.checks[l.ID] = checks
	return checks
}

// AddPrivate adds a check of an instructor's own inputs.
func (e *Examiner) AddPrivate(l *course.Lesson, probe string, task int, inputs []json.RawMessage) error {
	if task < 0 || task > len(l.Tasks) {
		return fmt.Errorf("%s has no task %d; it has 1 to %d", l.ID, task, len(l.Tasks))
	}
	check, err := judge.Private(hidden.Checks(l.ID), probe, task, inputs)
	if err != nil {
		return fmt.Errorf("%s: %w", l.ID, err)
	}
	e.SetChecks(l, append(slices.Clone(e.Checks(l)), check))
	return nil
}

// threads is fixed, so that a verdict does not depend on the machine's cores.
const threads = 2

func (e *Examiner) start(ctx context.Context, program string, watchdog time.Duration) (*child.Child, error) {
	return child.Start(ctx, program, child.Options{Limits: e.Limits, Threads: threads, Watchdog: watchdog})
}
