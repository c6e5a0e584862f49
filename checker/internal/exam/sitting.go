package exam

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/toolchain"
)

// Sitting is some units, built and ready to be examined one at a time.
type Sitting struct {
	examiner *Examiner
	seats    []*seat
	programs []*program
}

// program is a built program with the child that is running it, if one is.
type program struct {
	*build.Program
	child *child.Child
	// stillborn is set if the program dies before it can take a call.
	stillborn *child.Death
}

type seat struct {
	*build.Built
	program *program
}

// Sit builds units into one program, or into one each if they get in each
// other's way. While it links, it prepares the checks for seed.
func (e *Examiner) Sit(ctx context.Context, units []build.Unit, seed uint64) (*Sitting, error) {
	s := &Sitting{examiner: e}
	err := s.add(ctx, units, func(i int) {
		if e.Compiled != nil {
			e.Compiled(units[i].Lesson.ID)
		}
		if units[i].Probe != nil {
			return // the checks do not fit another probe
		}
		go func() {
			for _, check := range e.Checks(units[i].Lesson) {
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

func (s *Sitting) add(ctx context.Context, units []build.Unit, compiled func(int)) error {
	built, err := s.examiner.Builder.Build(ctx, units, compiled)
	if link, ok := errors.AsType[*toolchain.LinkError](err); ok && link.TooLarge() {
		if len(units) > 1 {
			return s.addHalves(ctx, units)
		}
		problem := &build.Problem{Message: units[0].Lesson.Dir() + " declares more data than a program can hold. Make its arrays smaller."}
		built, err = &build.Program{Units: []*build.Built{{Unit: units[0], Problem: problem}}}, nil
	}
	if err != nil {
		return err
	}
	p := &program{Program: built}
	s.programs = append(s.programs, p)
	if p.Path != "" {
		p.child, err = s.examiner.start(ctx, p.Path, 0)
		if death, ok := errors.AsType[*child.Death](err); ok {
			p.stillborn, err = death, nil
		}
		if err != nil {
			return err
		}
		// One lesson's start-up code must cost no other lesson.
		if len(units) > 1 && (p.stillborn != nil || p.child.Dirty) {
			p.child.Close()
			return s.addHalves(ctx, units)
		}
	}
	for _, unit := range built.Units {
		s.seats = append(s.seats, &seat{unit, p})
	}
	return nil
}

func (s *Sitting) addHalves(ctx context.Context, units []build.Unit) error {
	for half := range slices.Chunk(units, (len(units)+1)/2) {
		if err := s.add(ctx, half, nil); err != nil {
			return err
		}
	}
	return nil
}

// Built returns what became of unit i.
func (s *Sitting) Built(i int) *build.Built { return s.seats[i].Built }

// Close ends the children and removes the programs.
func (s *Sitting) Close() {
	for _, p := range s.programs {
		p.child.Close()
		p.Close()
	}
}

// Mode says how much Examine finds out.
type Mode int

// Only Explain looks into a failure: which call hung, where, and what it printed.
const (
	Explain Mode = iota
	VerdictsOnly
	UntilFailure
)

// Examine runs the hidden tests on unit i. An error is the checker's fault.
func (s *Sitting) Examine(ctx context.Context, i int, seed uint64, mode Mode) ([]Outcome, error) {
	seat := s.seats[i]
	checks := s.examiner.Checks(seat.Lesson)
	if len(checks) == 0 {
		return nil, fmt.Errorf("%s has no hidden tests: add it to checker/internal/hidden/suites.go", seat.Lesson.ID)
	}
	outcomes := make([]Outcome, len(checks))
	if finding := s.barred(ctx, seat, mode); finding != nil {
		for i, check := range checks {
			outcomes[i] = Outcome{Task: check.Task, Name: check.Name, Finding: *finding}
		}
		return outcomes, ctx.Err()
	}

	run := func(check judge.Check, running **child.Child) (Outcome, error) {
		a := &attempt{ctx: ctx, examiner: s.examiner, seat: seat, child: *running, explain: mode == Explain}
		defer func() { *running = a.child }()
		return a.run(check, seed)
	}
	for i, check := range checks {
		var err error
		if outcomes[i], err = run(check, &seat.program.child); err != nil {
			return nil, fmt.Errorf("%s: %w", seat.Lesson.ID, err)
		}
		if mode == UntilFailure && outcomes[i].Status != Pass {
			return outcomes[:i+1], nil
		}
		if outcomes[i].Status != Timeout {
			continue
		}
		// The rest may well hang too, so they wait out their time side by side.
		if s.examiner.Progress != nil && i+1 < len(checks) {
			s.examiner.Progress(fmt.Sprintf("Task %d of %s does not finish. Trying the other checks.", check.Task, seat.Lesson.ID))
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

// barred returns what fails all of a seat's checks at once, or nil.
func (s *Sitting) barred(ctx context.Context, seat *seat, mode Mode) *Finding {
	if seat.Problem != nil {
		return fromProblem(seat.Problem)
	}
	death := seat.program.stillborn
	if death == nil {
		return nil
	}
	if mode == Explain && isHang(death) {
		watched, err := s.examiner.start(ctx, seat.program.Path, patience)
		watched.Close()
		if again, ok := errors.AsType[*child.Death](err); ok {
			death.Stacks = again.Stacks
		}
	}
	finding := Describe(seat.Built, death, s.examiner.Limits)
	finding.Message = "This happened while your package was starting, in init or in a package variable.\n\n" + finding.Message
	finding.Output = printable(death.Printed[:min(len(death.Printed), int(s.examiner.Limits.Output))])
	return finding
}

// Ask calls a probe of unit i outside any check. If the code is at fault, the error is a *Finding.
func (s *Sitting) Ask(ctx context.Context, i int, probe string, input []byte) ([]byte, error) {
	seat := s.seats[i]
	if finding := s.barred(ctx, seat, Explain); finding != nil {
		return nil, finding
	}
	a := &attempt{ctx: ctx, examiner: s.examiner, seat: seat, child: seat.program.child, explain: true}
	defer func() { seat.program.child = a.child }()
	answers, _, err := a.Ask(probe, [][]byte{input})
	if finding, ok := errors.AsType[*Finding](err); ok {
		a.investigate(finding, probe, input)
	}
	if err != nil {
		return nil, err
	}
	return answers[0], nil
}
