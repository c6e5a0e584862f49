package cause

import (
	"context"
	"go/ast"
	"slices"
	"sync"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/toolchain"
	"hanpan/internal/course"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
	"hanpan/internal/userfile"
)

// The time for the trials of one lesson. Habits get far more than they need, so that a class's results do not depend on the load.
const guessTime, habitTime = 3 * time.Second, time.Minute

// Failed is a lesson that has been checked.
type Failed struct {
	Unit   build.Unit
	Result *result.LessonResult
	// Guess tries any small edit too, for a task that has no named mistake.
	Guess bool

	functions []*function
	suspects  []*suspect
	sites     map[ast.Stmt]int
}

// Find adds causes to the tasks of each lesson's result. It changes no verdict, and what goes wrong leaves a task with none.
func Find(ctx context.Context, r *runner.Runner, lessons []*Failed, seed uint64) {
	lessons = slices.DeleteFunc(slices.Clone(lessons), func(f *Failed) bool { return !f.hasWorkThatFails() })
	if len(lessons) == 0 {
		return
	}
	var vetting sync.WaitGroup
	units, findings := make([]build.Unit, len(lessons)), make([][]toolchain.Diagnostic, len(lessons))
	for i, f := range lessons {
		units[i] = f.Unit
		units[i].Rewrite = f.rewrite
		vetting.Go(func() { findings[i] = r.Builder.Vet(ctx, f.Unit) })
	}
	session, err := r.Load(ctx, units, seed)
	if vetting.Wait(); err != nil {
		return
	}
	defer session.Close()
	for i, f := range lessons {
		if session.Built(i).Problem == nil && f.sites != nil {
			limit := habitTime
			if f.Guess {
				limit = guessTime
			}
			searchCtx, cancel := context.WithTimeout(ctx, limit)
			f.search(&search{ctx: searchCtx, session: session, unit: i, seed: seed, sites: f.sites, suspects: append(f.suspects, fromVet(findings[i], f.functions)...)}, r.Checks(f.Unit.Lesson))
			cancel()
		}
	}
}

// tasks returns those that fail when they are run, leaving out any whose functions are all still the starter's.
func (f *Failed) tasks() (tasks []*result.TaskResult) {
	asInStarter, started := syntax.AsIn(f.Unit.Lesson.Starter()), map[int]bool{}
	untouched := map[string]bool{}
	for _, d := range syntax.Decls(syntax.Parse(f.Unit.Files...)...) {
		untouched[d.Names[0]], _ = asInStarter(d)
	}
	for _, d := range syntax.Decls(syntax.Parse(f.Unit.Lesson.Starter()...)...) {
		for _, task := range d.Tasks() {
			started[task] = started[task] || !untouched[d.Names[0]]
		}
	}
	for i, task := range f.Result.Tasks {
		isStarted, isMarked := started[task.Task]
		if (isStarted || !isMarked) && slices.ContainsFunc(f.Result.Checks, func(c result.CheckResult) bool {
			return c.Task == task.Task && c.Status != result.Pass && c.Status != result.Build
		}) {
			tasks = append(tasks, &f.Result.Tasks[i])
		}
	}
	return tasks
}

func (f *Failed) hasWorkThatFails() bool {
	return f.Result.Status == result.LessonFail && !f.Result.Partial && f.tasks() != nil
}

// rewrite is the unit's Rewrite.
func (f *Failed) rewrite(files []source.File, check syntax.Checker) []source.File {
	p := check(files)
	if f.functions, f.sites = nil, nil; p == nil || p.Errors != nil {
		return files
	}
	l := f.Unit.Lesson
	guessed := slices.ContainsFunc(f.tasks(), f.guesses)
	asInStarter := syntax.AsIn(l.Starter())
	for _, d := range syntax.Decls(p.Files...) {
		// What the student has not touched is not theirs to blame, and in a lesson of bugs it is theirs to find.
		if decl, ok := d.Node.(*ast.FuncDecl); ok && decl.Body != nil {
			if untouched, _ := asInStarter(d); !untouched {
				function := newFunction(p, d.File, decl)
				function.lessonText, function.guessed = l.Original(), guessed
				f.functions = append(f.functions, function)
			}
		}
	}
	f.suspects = suspectsIn(f.functions)
	edited, sites := buildIn(p, f.suspects, check)
	if edited == nil {
		return files
	}
	f.sites = sites
	return edited
}

func (f *Failed) guesses(task *result.TaskResult) bool {
	// An edit could merely make up for another task's fault, and a few examples are passed by too many wrong programs.
	return f.Guess && f.Unit.Lesson.Kind != course.Project && task.Mistake == nil && task.FollowsFrom == 0 && f.Unit.Lesson.CheckFile(course.ExpectedFile) == nil
}

func (f *Failed) search(s *search, checks []judge.Check) {
	failed := map[int][]judge.Check{}
	for _, check := range checks {
		i := slices.IndexFunc(f.Result.Checks, func(c result.CheckResult) bool { return c.ID == check.ID && c.Task == check.Task })
		switch {
		case i < 0 || f.Result.Checks[i].Status == result.Build:
		case f.Result.Checks[i].Status != result.Pass:
			failed[check.Task] = append(failed[check.Task], check)
		case f.Result.Tasks[check.Task-1].Borrowed == "":
			s.passing = append(s.passing, check)
		}
	}
	for _, task := range f.tasks() {
		if failed[task.Task] == nil || task.Found != nil {
			continue
		}
		for _, m := range s.causes(failed[task.Task], f.guesses(task)) {
			task.AddCause(result.Cause{ID: m.id, Text: userfile.Printable(m.String()), File: f.Unit.Lesson.Dir() + "/" + m.file.Name, Line: m.line})
		}
	}
}
