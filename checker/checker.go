// Package checker runs the hidden tests on students' code. The code runs in a
// child process and only answers questions; the verdict is reached outside it.
// See docs/architecture.md.
package checker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/sandbox"
	"hanpan/checker/internal/toolchain"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/userfile"
)

// ErrNoGo is what New's error wraps when Go is missing or too old.
var ErrNoGo = toolchain.ErrNoGo

// ErrPrivateCase is what New's error wraps when it refuses a private case.
var ErrPrivateCase = errors.New("private case")

// File is one file of a lesson, as the student saved it.
type File = source.File

// Work is a student's files, by the id of their lesson.
type Work = course.Work

// Limits bound one check. A zero field means its default.
type Limits struct {
	// CPU is processor time; the default is 2 s.
	CPU time.Duration
	// Memory is in bytes; the default is 512 MiB.
	Memory int64
	// Output is how many printed bytes are kept; the default is 64 KiB.
	Output int64
}

// PrivateCase is an instructor's own input for one of a lesson's probes.
type PrivateCase struct {
	Lesson, Probe string
	// Task 0 means the task that the probe already serves.
	Task  int
	Input json.RawMessage
}

// Marking is how far one fault may reach.
type Marking int

const (
	// MarkOwnCode runs the student's code alone. A declaration that does not
	// compile costs the tasks that need it, and a compile error at least one.
	MarkOwnCode Marking = iota
	// MarkEachTask also judges a task again, with the solution's declarations
	// in place of those of the failed tasks that it uses.
	MarkEachTask
	// MarkStrictly lets a compile error cost every task.
	MarkStrictly
)

// Options configure a Checker.
type Options struct {
	// Course is set by hanpan's own commands. Nil means the built-in one.
	Course  *course.Course
	Limits  Limits
	Private []PrivateCase
	Marking Marking
	// GoBuild builds with the go command, not with its compiler and linker directly.
	GoBuild bool
	// Progress, if set, is told of slow work.
	Progress func(string)
	// Compiled, if set, is told of each lesson that compiles, from any
	// goroutine and ahead of its tests. It must return at once.
	Compiled func(lesson string)
	// Refused, if set, is told in the same way of a compile error, ahead of the tests of what does compile.
	Refused func(message string)
}

// Checker checks lessons. It is safe for concurrent use.
type Checker struct {
	course  *course.Course
	runner  *runner.Runner
	marking Marking
}

// New finds Go and returns a checker. The first call on a machine is slow.
func New(ctx context.Context, o Options) (*Checker, error) {
	r, err := runner.New(ctx, child.Limits(o.Limits), o.GoBuild, o.Progress)
	if err != nil {
		return nil, err
	}
	r.Compiled = o.Compiled
	if o.Refused != nil {
		r.Refused = func(p *build.Problem) { o.Refused(userfile.Printable(p.Message)) }
	}
	c := &Checker{course: builtin.Or(o.Course), runner: r, marking: o.Marking}
	return c, c.addPrivate(o.Private)
}

func (c *Checker) addPrivate(cases []PrivateCase) error {
	type group struct {
		lesson *course.Lesson
		probe  string
		task   int
	}
	var order []group
	inputs := map[group][]json.RawMessage{}
	for _, p := range cases {
		l, err := c.course.Find(p.Lesson)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrPrivateCase, err)
		}
		g := group{l, p.Probe, p.Task}
		if inputs[g] == nil {
			order = append(order, g)
		}
		inputs[g] = append(inputs[g], p.Input)
	}
	for _, g := range order {
		if err := c.runner.AddPrivate(g.lesson, g.probe, g.task, inputs[g]); err != nil {
			return fmt.Errorf("%w: %w", ErrPrivateCase, err)
		}
	}
	return nil
}

// SampleCases returns a case for each of a lesson's probes that takes private
// ones, to show the shape of its input.
func SampleCases(lesson string) []PrivateCase {
	var cases []PrivateCase
	for _, s := range judge.Samples(hidden.Checks(lesson)) {
		cases = append(cases, PrivateCase{Lesson: lesson, Probe: s.Probe, Task: s.Task, Input: s.Input})
	}
	return cases
}

// Close tidies the cache.
func (c *Checker) Close() { c.runner.Builder.Go.Sweep() }

// Toolchain returns the version of Go in use, and whether its compiler and
// linker are called directly.
func (c *Checker) Toolchain() (version string, direct bool) {
	return c.runner.Builder.Go.Version, c.runner.Builder.Go.Direct
}

// Protection is what holds student code, beyond the list of harmless names
// and the limits, which hold everywhere.
type Protection struct {
	Landlock bool `json:"landlock"`
	Seccomp  bool `json:"seccomp"`
}

// Protection returns what is in force on this machine.
func (c *Checker) Protection() Protection { return Protection(sandbox.Available()) }

// Full reports whether the kernel confines the code in every way that hanpan knows.
func (p Protection) Full() bool { return p.Landlock && p.Seccomp }

func (p Protection) String() string {
	text := lang.Text("the list of harmless names, and limits on time and memory")
	if p.Seccomp {
		text = "seccomp, " + text
	}
	if p.Landlock {
		text = "Landlock, " + text
	}
	return text
}
