package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/exam"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/syntax"
	"hanpan/internal/course"
)

// checkAnswers runs the hidden tests on the solution, the other right
// answers, the starter and the known mistakes. It reports whether the solution passes.
func (p *proof) checkAnswers(ctx context.Context) (sound bool) {
	l := p.lesson
	// Each judge is given one seed's outcomes, and says what is wrong with them.
	type answer struct {
		name  string
		seeds int
		judge func([]exam.Outcome) string
	}
	few := max(p.Seeds/4, 1)
	answers := []answer{{"the solution", p.Seeds, firstFailure}, {"the starter", few, func(o []exam.Outcome) string { return p.judgeStarter(ctx, o) }}}
	units := []build.Unit{{Lesson: l, Files: l.Solution(), Exact: true}, {Lesson: l, Files: l.Starter(), Exact: true}}
	for _, other := range hidden.OtherAnswers(l.ID) {
		answers = append(answers, answer{"the right answer in " + other.Name, p.Seeds, firstFailure})
		units = append(units, build.Unit{Lesson: l, Files: syntax.Overlay(l.Solution(), other), Exact: true})
	}
	for _, m := range hidden.Mistakes(l.ID) {
		answers = append(answers, answer{"the mistake " + m.ID, few, func(o []exam.Outcome) string { return p.judgeMistake(ctx, m, o) }})
		p.Mistakes++
	}
	sitting, err := p.examiner.Sit(ctx, append(units, exam.MistakeUnits(l)...), p.Seed)
	if err != nil {
		p.problem("%v", err)
		return false
	}
	defer sitting.Close()
	if p.checkGame(ctx); len(sitting.Built(0).Probes) == 0 && sitting.Built(0).Problem == nil {
		p.problem("the probe has no function that compiles")
	}

	// The seed is the outer loop, as each check keeps the cases of its latest one.
	settled := make([]bool, len(answers))
	for n := range p.Seeds {
		seed := p.Seed + uint64(n)
		for i, a := range answers {
			if settled[i] || n >= a.seeds {
				continue
			}
			outcomes, err := sitting.Examine(ctx, i, seed, exam.VerdictsOnly)
			wrong := fmt.Sprint("breaks a check: ", err)
			if problem := sitting.Built(i).Problem; problem != nil {
				wrong = "does not build:\n" + problem.Message
			} else if err == nil {
				wrong = a.judge(outcomes)
			}
			if settled[i] = wrong != ""; settled[i] {
				p.problem("under seed %d, %s %s", seed, a.name, wrong)
			}
		}
	}
	return !settled[0]
}

func (p *proof) checkGame(ctx context.Context) {
	if !hidden.HasGame(p.lesson) {
		return
	}
	program, err := p.examiner.Builder.Build(ctx, []build.Unit{{Lesson: p.lesson, Files: p.lesson.Solution(), Game: true}}, nil)
	if err != nil {
		p.problem("the game does not build: %v", err)
		return
	}
	defer program.Close()
	if problem := program.Units[0].Problem; problem != nil {
		p.problem("the game does not build: %s", problem.Message)
	}
}

func firstFailure(outcomes []exam.Outcome) string {
	for _, o := range outcomes {
		if o.Status != exam.Pass {
			return fmt.Sprintf("fails task %d, %q:\n%s", o.Task, o.Name, o.Message)
		}
	}
	return ""
}

func fails(outcomes []exam.Outcome, task int) bool {
	return slices.ContainsFunc(outcomes, func(o exam.Outcome) bool { return o.Task == task && o.Status != exam.Pass })
}

func (p *proof) judgeStarter(ctx context.Context, outcomes []exam.Outcome) string {
	for i, o := range outcomes {
		lacksAPI := o.Status == exam.Build && p.lesson.Kind == course.Design
		if o.Status != exam.Pass && o.Status != exam.Fail && !lacksAPI {
			return "must only give wrong results, but " + firstFailure(outcomes[i:])
		}
	}
	for _, task := range p.lesson.Tasks {
		if !fails(outcomes, task.Number) {
			return fmt.Sprintf("passes task %d", task.Number)
		}
	}
	if p.lesson.Kind != course.Fix {
		if matches := p.examiner.Matches(ctx, p.lesson, outcomes); len(matches) > 0 {
			return "would be told that it has the mistake " + matches[0].ID
		}
	}
	return ""
}

func (p *proof) judgeMistake(ctx context.Context, m hidden.Mistake, outcomes []exam.Outcome) string {
	if !fails(outcomes, m.Task) {
		return fmt.Sprintf("passes task %d", m.Task)
	}
	for i, o := range outcomes {
		if o.Status != exam.Pass && o.Status != exam.Fail && o.Status != exam.Panic && o.Task == m.Task && o.File == "" {
			return "may not hang or exit, but " + firstFailure(outcomes[i:])
		}
	}
	var names []string
	for _, match := range p.examiner.Matches(ctx, p.lesson, outcomes) {
		if match.Task == m.Task {
			names = append(names, match.ID)
		}
	}
	switch {
	case len(names) == 0:
		return "is not recognised: its results do not repeat, or it kills its process"
	case len(names) > 1 || names[0] != m.ID:
		return "is named as " + strings.Join(names, " and ") + "; add a case that tells them apart"
	}
	return ""
}
