package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/toolchain"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/userfile"
)

// Session is some units, built and ready to be checked one at a time.
type Session struct {
	runner   *Runner
	units    []*loadedUnit
	programs []*program
}

// program is a built program with the child that is running it, if one is.
type program struct {
	*build.Program
	child *child.Child
	// exitAtStart is set if the program ends before it can take a call.
	exitAtStart *child.ExitError
}

// loadedUnit is a built unit with the program that holds it.
type loadedUnit struct {
	*build.Built
	program *program
}

// Load builds units into one program, or into one each if they get in each
// other's way. While it links, it prepares the checks for seed.
func (r *Runner) Load(ctx context.Context, units []build.Unit, seed uint64) (*Session, error) {
	s := &Session{runner: r}
	err := s.add(ctx, units, func(i int) {
		if r.Compiled != nil {
			r.Compiled(units[i].Lesson.ID)
		}
		if units[i].Probe != nil {
			return // the checks do not fit another probe
		}
		go func() {
			for _, check := range r.Checks(units[i].Lesson) {
				check.Prepare(seed)
			}
		}()
	})
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// batchSize units share one link, where there are many.
const batchSize = 16

// Each builds many units, a batch on each core, and calls use with every one:
// it is unit i of s, and number unit of all. It stops at the first error.
func (r *Runner) Each(ctx context.Context, units []build.Unit, use func(s *Session, i, unit int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for first := 0; first < len(units); first += batchSize {
		group.Go(func() error {
			s := &Session{runner: r}
			defer s.Close()
			err := s.add(groupCtx, units[first:min(first+batchSize, len(units))], nil)
			for i := 0; i < len(s.units) && err == nil; i++ {
				err = use(s, i, first+i)
			}
			return err
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func (s *Session) add(ctx context.Context, units []build.Unit, compiled func(int)) error {
	built, err := s.runner.Builder.Build(ctx, units, compiled)
	if link, ok := errors.AsType[*toolchain.LinkError](err); ok && link.TooLarge() {
		if len(units) > 1 {
			return s.addHalves(ctx, units)
		}
		problem := &build.Problem{Message: lang.Text("{folder} declares more data than a program can hold. Make its arrays smaller.", units[0].Lesson.Dir())}
		built, err = &build.Program{Units: []*build.Built{{Unit: units[0], Problem: problem}}}, nil
	}
	if err != nil {
		return err
	}
	if len(units) > 1 && slices.ContainsFunc(built.Units, (*build.Built).AffectsProcess) {
		built.Close()
		return s.addHalves(ctx, units)
	}
	p := &program{Program: built}
	s.programs = append(s.programs, p)
	if p.Path != "" {
		p.child, err = s.runner.start(ctx, p.Path, 0)
		if exit, ok := errors.AsType[*child.ExitError](err); ok {
			p.exitAtStart, err = exit, nil
		}
		if err != nil {
			return err
		}
		// One lesson's start-up code must cost no other lesson.
		if len(units) > 1 && (p.exitAtStart != nil || p.child.Dirty) {
			p.child.Close()
			return s.addHalves(ctx, units)
		}
	}
	for _, unit := range built.Units {
		s.units = append(s.units, &loadedUnit{unit, p})
	}
	return nil
}

func (s *Session) addHalves(ctx context.Context, units []build.Unit) error {
	for half := range slices.Chunk(units, (len(units)+1)/2) {
		if err := s.add(ctx, half, nil); err != nil {
			return err
		}
	}
	return nil
}

// Built returns what became of unit i.
func (s *Session) Built(i int) *build.Built { return s.units[i].Built }

// Close ends the children and removes the programs.
func (s *Session) Close() {
	for _, p := range s.programs {
		p.child.Close()
		p.Close()
	}
}

// Mode says how much RunChecks finds out.
type Mode int

// Only Explain looks into a failure: which call hung, where, and what it printed.
const (
	Explain Mode = iota
	VerdictsOnly
	UntilFailure
)

// RunChecks runs the hidden tests on unit i. An error is the checker's fault.
func (s *Session) RunChecks(ctx context.Context, i int, seed uint64, mode Mode) ([]Outcome, error) {
	unit := s.units[i]
	checks := s.runner.Checks(unit.Lesson)
	if len(checks) == 0 {
		return nil, fmt.Errorf("%s has no hidden tests: add it to checker/internal/hidden/suites.go", unit.Lesson.ID)
	}
	return s.run(ctx, unit, checks, seed, mode)
}

func (s *Session) run(ctx context.Context, unit *loadedUnit, checks []judge.Check, seed uint64, mode Mode) ([]Outcome, error) {
	outcomes := make([]Outcome, len(checks))
	if finding := s.commonFailure(ctx, unit, mode); finding != nil {
		for i, check := range checks {
			outcomes[i] = Outcome{Task: check.Task, ID: check.ID, Name: check.Name.String(), Finding: *finding}
		}
		return outcomes, ctx.Err()
	}

	run := func(check judge.Check, running **child.Child) (Outcome, error) {
		a := &attempt{ctx: ctx, runner: s.runner, unit: unit, child: *running, explain: mode == Explain}
		defer func() { *running = a.child }()
		return a.run(check, seed)
	}
	for i, check := range checks {
		var err error
		if outcomes[i], err = run(check, &unit.program.child); err != nil {
			return nil, fmt.Errorf("%s: %w", unit.Lesson.ID, err)
		}
		if mode == UntilFailure && outcomes[i].Status != result.Pass {
			return outcomes[:i+1], nil
		}
		if outcomes[i].Status != result.Timeout {
			continue
		}
		// The rest may well hang too, so they wait out their time side by side.
		if s.runner.Progress != nil && i+1 < len(checks) {
			s.runner.Progress(lang.Text("Task {task} of {lesson} does not finish. Trying the other checks.", check.Task, unit.Lesson.ID))
		}
		var group errgroup.Group
		group.SetLimit(4)
		for j := i + 1; j < len(checks); j++ {
			group.Go(func() (err error) {
				var running *child.Child
				outcomes[j], err = run(checks[j], &running)
				running.Close()
				return err
			})
		}
		return outcomes, group.Wait()
	}
	return outcomes, nil
}

// commonFailure returns what fails all of a unit's checks at once, or nil.
func (s *Session) commonFailure(ctx context.Context, unit *loadedUnit, mode Mode) *Finding {
	if unit.Problem != nil {
		return fromProblem(unit.Problem)
	}
	exit := unit.program.exitAtStart
	if exit == nil {
		return nil
	}
	if mode == Explain && isHang(exit) {
		watched, err := s.runner.start(ctx, unit.program.Path, watchdogTime)
		watched.Close()
		if again, ok := errors.AsType[*child.ExitError](err); ok {
			exit.Stacks = again.Stacks
		}
	}
	finding := Describe(unit.Built, exit, s.runner.Limits)
	finding.Message = lang.Text("This happened while your package was starting, in init or in a package variable.") + "\n\n" + finding.Message
	finding.Output = userfile.Printable(exit.Printed[:min(len(exit.Printed), int(s.runner.Limits.Output))])
	return finding
}

// Ask calls a probe of unit i outside any check. If the code is at fault, the error is a *Finding.
func (s *Session) Ask(ctx context.Context, i int, probe string, input []byte) ([]byte, error) {
	unit := s.units[i]
	if finding := s.commonFailure(ctx, unit, Explain); finding != nil {
		return nil, finding
	}
	a := &attempt{ctx: ctx, runner: s.runner, unit: unit, child: unit.program.child, explain: true}
	defer func() { unit.program.child = a.child }()
	answers, _, err := a.Ask(probe, [][]byte{input})
	if finding, ok := errors.AsType[*Finding](err); ok {
		a.investigate(finding, probe, input)
	}
	if err != nil {
		return nil, err
	}
	return answers[0], nil
}
