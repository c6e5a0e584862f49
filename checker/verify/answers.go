package verify

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/internal/calls"
	"hanpan/internal/course"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

const regenerate = "After a change to checks or mistakes, run go generate ./checker/..."

// checkAnswers runs the hidden tests on the solution, the other right
// answers, the starter and the known mistakes. It reports whether the solution passes.
func (p *proof) checkAnswers(ctx context.Context) (sound bool) {
	l := p.lesson
	// Each judge is given one seed's outcomes, and says what is wrong with them.
	type answer struct {
		name  string
		seeds int
		judge func([]runner.Outcome, []hidden.KnownMistake) string
	}
	few := max(p.Seeds/4, 1)
	judgeRight := func(o []runner.Outcome, _ []hidden.KnownMistake) string { return firstFailure(o) }
	answers := []answer{{"the solution", p.Seeds, judgeRight}, {"the starter", few, p.judgeStarter}}
	units := []build.Unit{{Lesson: l, Files: l.Solution(), Exact: true}, {Lesson: l, Files: l.Starter(), Exact: true}}
	for _, other := range hidden.OtherAnswers(l) {
		answers = append(answers, answer{"the right answer in " + other.Name, p.Seeds, judgeRight})
		units = append(units, build.Unit{Lesson: l, Files: hidden.Answer(l, other), Exact: true})
	}
	for _, stage := range hidden.Stages(l) {
		answers = append(answers, answer{"the program in stages/" + stage.Name, few, func(o []runner.Outcome, _ []hidden.KnownMistake) string {
			return judgeStage(stage.Name, o)
		}})
		units = append(units, build.Unit{Lesson: l, Files: syntax.Overlay(l.Solution(), stage), Exact: true})
	}
	// The student edition builds on the student's own earlier lessons, which may be any right answers.
	for n := range mostOtherAnswers(l) {
		answers = append(answers, answer{"the solution, on other right answers to the earlier lessons,", few, judgeRight})
		units = append(units, build.Unit{Lesson: l, Files: l.Solution(), Exact: true, PreferOwn: true, Earlier: func(id string) []source.File {
			if others := hidden.OtherAnswers(l.Course.ByID(id)); len(others) > 0 {
				return syntax.Overlay(l.Course.ByID(id).Solution(), others[n%len(others)])
			}
			return nil
		}})
	}
	mistakes := hidden.Mistakes(l)
	for _, m := range mistakes {
		answers = append(answers, answer{"the mistake " + m.ID, few, func(o []runner.Outcome, matches []hidden.KnownMistake) string {
			return p.judgeMistake(m, o, matches)
		}})
		p.Mistakes++
	}
	if !l.IsAdded() && !slices.EqualFunc(mistakes, hidden.KnownMistakes(l), func(m hidden.Mistake, k hidden.KnownMistake) bool {
		return m.ID == k.ID && m.Task == k.Task && m.Text == k.Text
	}) {
		p.problem("%s is out of date. %s", hidden.KnownFile, regenerate)
	}
	session, err := p.runner.Load(ctx, append(units, runner.MistakeUnits(l)...), p.Seed)
	if err != nil {
		p.problem("%v", err)
		return false
	}
	defer session.Close()
	if p.checkGame(ctx); !l.IsAdded() && len(session.Built(0).Probes) == 0 && session.Built(0).Problem == nil {
		p.problem("the probe has no function that compiles")
	}

	// The seed is the outer loop, as each check keeps the cases of its latest one.
	settled := make([]bool, len(answers))
	for n := range p.Seeds {
		seed := p.Seed + uint64(n)
		if l.IsAdded() {
			if _, err := session.Expected(ctx, 0, seed); err != nil {
				if n > 0 {
					err = fmt.Errorf("under seed %d, %w", seed, err)
				}
				p.problem("%v", err)
				return false
			}
		}
		for i, a := range answers {
			if settled[i] || n >= a.seeds {
				continue
			}
			outcomes, err := session.RunChecks(ctx, i, seed, runner.VerdictsOnly)
			wrong := fmt.Sprint("breaks a check: ", err)
			if problem := session.Built(i).Problem; problem != nil {
				wrong = "does not build:\n" + problem.Message
			} else if err == nil {
				wrong = a.judge(outcomes, session.Matches(ctx, i, outcomes))
			}
			if settled[i] = wrong != ""; settled[i] {
				p.problem("under seed %d, %s %s", seed, a.name, wrong)
			}
		}
	}
	return !settled[0]
}

// mostOtherAnswers returns how many other right answers the lessons that l imports have at most.
func mostOtherAnswers(l *course.Lesson) (most int) {
	for _, f := range l.Solution() {
		for _, id := range l.Course.ImportedBy(f) {
			if id != l.ID {
				most = max(most, len(hidden.OtherAnswers(l.Course.ByID(id))), mostOtherAnswers(l.Course.ByID(id)))
			}
		}
	}
	return most
}

func (p *proof) checkGame(ctx context.Context) {
	if !hidden.HasGame(p.lesson) {
		return
	}
	program, err := p.runner.Builder.Build(ctx, []build.Unit{{Lesson: p.lesson, Files: p.lesson.Solution(), Game: true}}, nil)
	if err != nil {
		p.problem("the game does not build: %v", err)
		return
	}
	defer program.Close()
	if problem := program.Units[0].Problem; problem != nil {
		p.problem("the game does not build: %s", problem.Message)
	}
}

func firstFailure(outcomes []runner.Outcome) string {
	for _, o := range outcomes {
		if o.Status != result.Pass {
			return fmt.Sprintf("fails task %d, %q:\n%s", o.Task, o.Name, o.Message)
		}
	}
	return ""
}

func fails(outcomes []runner.Outcome, task int) bool {
	return slices.ContainsFunc(outcomes, func(o runner.Outcome) bool { return o.Task == task && o.Status != result.Pass })
}

func (p *proof) judgeStarter(outcomes []runner.Outcome, matches []hidden.KnownMistake) string {
	if p.lesson.IsAdded() {
		return judgeDerivedStarter(p.lesson, outcomes)
	}
	for i, o := range outcomes {
		lacksAPI := o.Status == result.Build && p.lesson.Kind == course.Design
		if o.Status != result.Pass && o.Status != result.Fail && !lacksAPI {
			return "must only give wrong results, but " + firstFailure(outcomes[i:])
		}
	}
	for _, task := range p.lesson.Tasks {
		if !fails(outcomes, task.Number) {
			return fmt.Sprintf("passes task %d", task.Number)
		}
	}
	if p.lesson.Kind != course.Fix && len(matches) > 0 {
		return "would be told that it has the mistake " + matches[0].ID
	}
	return ""
}

// judgeDerivedStarter lets a starter panic, as its zero results are not its author's choice.
func judgeDerivedStarter(l *course.Lesson, outcomes []runner.Outcome) string {
	functions := calls.Functions(l.CheckFile(course.CallsFile))
	examples := slices.DeleteFunc(slices.Clone(outcomes), func(o runner.Outcome) bool {
		return slices.ContainsFunc(functions, func(f calls.Function) bool { return f.Name == o.ID && f.Hidden })
	})
	for _, task := range l.Tasks {
		if !fails(examples, task.Number) {
			return fmt.Sprintf("passes the examples of task %d, though it only returns zero values. Add an example with another result", task.Number)
		}
	}
	return ""
}

func (p *proof) judgeMistake(m hidden.Mistake, outcomes []runner.Outcome, matches []hidden.KnownMistake) string {
	if !fails(outcomes, m.Task) {
		return fmt.Sprintf("passes task %d", m.Task)
	}
	for i, o := range outcomes {
		if o.Status != result.Pass && o.Status != result.Fail && o.Status != result.Panic && o.Task == m.Task && o.File == "" {
			return "may not hang or exit, but " + firstFailure(outcomes[i:])
		}
	}
	var names []string
	for _, match := range matches {
		if match.Task == m.Task {
			names = append(names, match.ID)
		}
	}
	switch {
	case len(names) == 0 && p.lesson.IsAdded():
		return "is not recognised, as its results do not repeat or it kills its process"
	case len(names) == 0:
		return "is not recognised. " + regenerate + " If that does not help, its results do not repeat, or it kills its process"
	case len(names) > 1 || names[0] != m.ID:
		return "is named as " + strings.Join(names, " and ") + "; add a case that tells them apart"
	}
	return ""
}

// judgeStage expects the program in N.go to pass a project's first N tasks, and to fail the next.
func judgeStage(file string, outcomes []runner.Outcome) string {
	done, err := strconv.Atoi(strings.TrimSuffix(file, ".go"))
	if err != nil {
		return "must be named for its last stage, as in 2.go"
	}
	if !fails(outcomes, done+1) {
		return fmt.Sprintf("passes task %d", done+1)
	}
	return firstFailure(slices.DeleteFunc(slices.Clone(outcomes), func(o runner.Outcome) bool { return o.Task > done }))
}
