package verify

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/internal/course"
	"hanpan/internal/syntax"
)

const (
	// mostExcused is the percentage of a lesson's mutants that may be listed.
	mostExcused = 15
	// mutantSeed is fixed, so that whether a mutant is caught does not change from run to run.
	mutantSeed = 1
)

// excuses is the content of mutants.toml.
type excuses struct {
	Version int      `toml:"version"`
	Weights []string `toml:"weights"`
	Same    []struct {
		Mutant string `toml:"mutant"`
		Why    string `toml:"why"`
	} `toml:"same"`
}

// fate is what became of a mutant.
type fate struct {
	compiled, caught bool
	err              error
}

func (p *proof) checkMutants(ctx context.Context, r *runner.Runner) {
	var listed excuses
	if data := hidden.File(p.lesson, "testdata/mutants.toml"); data != nil {
		if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&listed); err != nil {
			p.problem("%v", course.DescribeTOML("mutants.toml", err))
			return
		}
	}
	mutants := mutantsOf(slices.DeleteFunc(slices.Clone(p.parts.written), func(d syntax.Decl) bool {
		return slices.Contains(listed.Weights, d.Names[0]) || slices.ContainsFunc(d.Names, func(name string) bool { return p.rules[name] != "" })
	}))
	if p.lesson.IsAdded() {
		mutants = slices.DeleteFunc(mutants, func(m mutant) bool { return m.besideError })
	}
	if p.lesson.Kind == course.Project {
		mutants = slices.DeleteFunc(mutants, func(m mutant) bool { return m.dropsWords })
	}
	excused := map[string]bool{}
	for _, same := range listed.Same {
		excused[same.Mutant] = true
		if !slices.ContainsFunc(mutants, func(m mutant) bool { return m.name == same.Mutant }) || same.Why == "" {
			p.problem("mutants.toml lists %q, which is not a mutant of the solution or has no reason", same.Mutant)
		}
	}
	whole := p.Sample == 0 || p.Sample >= len(mutants)
	if !whole {
		r := rand.New(rand.NewPCG(p.Seed, uint64(p.lesson.Number)))
		r.Shuffle(len(mutants), func(i, j int) { mutants[i], mutants[j] = mutants[j], mutants[i] })
		mutants = mutants[:p.Sample]
	}

	fates, err := p.try(ctx, r, mutants)
	if err != nil {
		p.problem("the mutants: %v", err)
		return
	}
	for i, fate := range fates {
		m := mutants[i]
		switch {
		case fate.err != nil:
			p.problem("the mutant %q breaks a check: %v", m.name, fate.err)
		case !fate.compiled:
			continue
		case fate.caught:
			p.Caught++
		case excused[m.name]:
			p.Excused++
		default:
			p.problem("no test catches the mutant at %s:%d. Add one. If it makes no difference, list it in testdata/mutants.toml:\n[[same]]\nmutant = %q\nwhy = \"\"", m.file.Name, m.file.Line(m.edit.From), m.name)
		}
		p.Report.Mutants++
	}
	if whole && p.Excused*100 > mostExcused*p.Report.Mutants {
		p.convention("%d of %d mutants are excused, which is over %d%%; simplify the solution", p.Excused, p.Report.Mutants, mostExcused)
	}
}

func (p *proof) try(ctx context.Context, r *runner.Runner, mutants []mutant) ([]fate, error) {
	units, fates := make([]build.Unit, len(mutants)), make([]fate, len(mutants))
	for i, m := range mutants {
		files := p.lesson.Solution()
		files[slices.Index(p.parts.solution, m.file)] = m.file.Apply(m.edit)
		units[i] = build.Unit{Lesson: p.lesson, Files: files, Exact: true}
	}
	// The solution gets the usual limits, which a mutant does not.
	if p.lesson.IsAdded() {
		if _, err := p.runner.Expected(ctx, p.lesson, mutantSeed); err != nil {
			return nil, err
		}
	}
	return fates, r.Each(ctx, units, func(s *runner.Session, i, unit int) error {
		outcomes, err := s.RunChecks(ctx, i, mutantSeed, runner.UntilFailure)
		fates[unit] = fate{compiled: s.Built(i).Problem == nil, caught: firstFailure(outcomes) != "", err: err}
		return nil
	})
}
