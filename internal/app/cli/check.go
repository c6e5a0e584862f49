package cli

import (
	"cmp"
	"context"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/workspace"
)

type checkReport struct {
	Seed    uint64                 `json:"seed"`
	Lessons []checker.LessonResult `json:"lessons"`
}

func (a *app) checkCommand() *cobra.Command {
	var all, asJSON bool
	cmd := &cobra.Command{
		Use:   "check [LESSON...]",
		Short: lang.Text("Check your answer with the hidden tests"),
		Long: lang.Text(`Check runs the hidden tests on your code. LESSON is a number, a name or both;
without it, the lesson that you are on is meant.

It exits with 0 if all passed, 1 if not, 2 on bad usage, and 3 on a fault of its own.`),
		Example:           "  hanpan check\n  hanpan check 3 4\n  hanpan check pairs --seed 7\n  hanpan check --all --json",
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().BoolVar(&all, "all", false, lang.Text("check every lesson"))
	cmd.Flags().BoolVar(&asJSON, "json", false, lang.Text("print JSON"))
	seed := seedFlag(cmd, lang.Text("repeat the generated cases of seed `N`"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if all && len(args) > 0 {
			return usageError(cmd, lang.Error("give either --all or lessons, not both"))
		}
		if !all {
			debug.SetGCPercent(800) // a short run is over before collecting would pay
		}
		ids, err := a.lessonIDs(args)
		if err != nil {
			return err
		}
		w, err := a.checkedWorkspace(cmd.Context())
		if err != nil {
			return err
		}
		if all {
			ids = w.IDs()
		} else if len(ids) == 0 {
			current, _ := w.Current()
			ids = []string{current.ID}
		}
		if w.Checkout {
			a.say(lang.Text("This is Hanpan's own repository. To get a copy of the course to work in: hanpan init ../course"))
		}
		report := checkReport{Seed: seed()}
		if asJSON {
			err = a.withResults(cmd.Context(), w, ids, report.Seed, func(c *checker.Checker, work checker.Work, results []checker.LessonResult) {
				c.FindCauses(cmd.Context(), work, results, report.Seed, checker.SearchEdits)
				w.NoteFaults(results)
				report.Lessons = results
			})
			if err == nil {
				err = printJSON(a, report)
			}
		} else {
			report.Lessons, err = a.checkAndTell(cmd.Context(), w, ids, report.Seed)
			if err == nil && !all && len(args) == 0 && report.Lessons[0].Status == checker.LessonTodo {
				a.mentionLaterEdits(w, a.course.ByID(ids[0]), "check")
			}
		}
		if err == nil && slices.ContainsFunc(report.Lessons, notPassed) {
			return errNotPassed
		}
		return err
	}
	return cmd
}

func notPassed(r checker.LessonResult) bool { return r.Status != checker.LessonPass }

// lessonIDs returns the lessons that args name, each once.
func (a *app) lessonIDs(args []string) ([]string, error) {
	var ids []string
	for _, arg := range args {
		l, err := a.course.Find(arg)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(ids, l.ID) {
			ids = append(ids, l.ID)
		}
	}
	return ids, nil
}

// withWork reads the lessons' files, and calls use with them and a checker.
func withWork(ctx context.Context, w *workspace.Workspace, ids []string, o checker.Options, use func(*checker.Checker, checker.Work) error) error {
	work, err := w.Work(ids...)
	if err != nil {
		return err
	}
	c, err := checker.New(ctx, o)
	if err != nil {
		return fault(err)
	}
	defer c.Close()
	return fault(use(c, work))
}

func checkWith(ctx context.Context, c *checker.Checker, seed uint64) workspace.Checker {
	return func(work checker.Work, ids []string) ([]checker.LessonResult, error) {
		return c.Check(ctx, work, ids, seed)
	}
}

// remember records results. A verdict stands even where it cannot be saved.
func (a *app) remember(w *workspace.Workspace, work checker.Work, results []checker.LessonResult) {
	if err := w.Remember(work, results); err != nil {
		a.say("hanpan: " + err.Error())
	}
}

// withResults checks lessons, remembers the results, and calls use with them.
func (a *app) withResults(ctx context.Context, w *workspace.Workspace, ids []string, seed uint64, use func(*checker.Checker, checker.Work, []checker.LessonResult)) error {
	return withWork(ctx, w, ids, a.checkerOptions(), func(c *checker.Checker, work checker.Work) error {
		results, err := w.Check(work, ids, checkWith(ctx, c, seed))
		if err == nil {
			a.remember(w, work, results)
			use(c, work, results)
		}
		return cmp.Or(err, ctx.Err())
	})
}

// checkLessons checks lessons and remembers the results, without showing them.
func (a *app) checkLessons(ctx context.Context, w *workspace.Workspace, ids []string, seed uint64) (results []checker.LessonResult, err error) {
	err = a.withResults(ctx, w, ids, seed, func(_ *checker.Checker, _ checker.Work, found []checker.LessonResult) { results = found })
	return results, err
}

func (a *app) checkAndTell(ctx context.Context, w *workspace.Workspace, ids []string, seed uint64) (results []checker.LessonResult, err error) {
	if len(ids) > 1 {
		err = a.withResults(ctx, w, ids, seed, func(c *checker.Checker, work checker.Work, found []checker.LessonResult) {
			results = found
			a.printResults(results)
			if i := slices.IndexFunc(results, func(r checker.LessonResult) bool { return r.Status == checker.LessonFail }); i >= 0 {
				a.print(nil)
				a.printResult(results[i])
				a.printCauses(ctx, w, c, work, results[i], seed)
			}
		})
		return results, err
	}
	// The advice is found on a spare core while the linker runs, and is dropped unless the check passes.
	compiled, o := make(chan struct{}), a.checkerOptions()
	startAdvice := sync.OnceFunc(func() { close(compiled) })
	o.Compiled = func(string) { startAdvice() }
	// A compile error need not wait for the tests of what does compile.
	var shownError string
	o.Refused = func(message string) {
		if shownError == "" {
			shownError = message
			a.print(append(verdict.Message(message, a.width()), nil)...)
		}
	}
	err = withWork(ctx, w, ids, o, func(c *checker.Checker, work checker.Work) (err error) {
		adviceCtx, drop := context.WithCancel(ctx)
		advice := make(chan []string, 1)
		go func() {
			defer close(advice)
			select {
			case <-compiled:
				advice <- c.Advise(adviceCtx, work, ids[0])
			case <-adviceCtx.Done():
			}
		}()
		defer func() { drop(); <-advice }()

		if results, err = w.Check(work, ids, checkWith(ctx, c, seed)); err != nil {
			return err
		}
		if failure := verdict.FirstFailure(results[0]); verdict.DoesNotBuild(results[0]) && failure.Message == shownError {
			a.print(verdict.AfterError(a.course.ByID(ids[0]), results[0], a.width())...)
		} else {
			a.printResult(results[0])
		}
		if verdict.DoesNotBuild(results[0]) && results[0].Points == 0 {
			return nil // Changed code has lost its pass already, so nothing needs the disk.
		}
		a.remember(w, work, results)
		if notPassed(results[0]) {
			drop()
			a.printCauses(ctx, w, c, work, results[0], seed)
		} else {
			startAdvice()
			a.print(verdict.Advice(<-advice, a.width())...)
			a.printWayOn(w, a.course.ByID(ids[0]))
		}
		return nil
	})
	return results, err
}

func (a *app) printResult(r checker.LessonResult) {
	l := a.course.ByID(r.ID)
	if r.Status == checker.LessonTodo {
		a.print(verdict.Lines(l, r, a.width())...)
		a.tell("\nThis is still the starter. If you have edited it, the file is not saved yet.\n{whereToWork}", whereToWork(l))
		return
	}
	var advice []string
	failure := verdict.FirstFailure(r)
	if failure != nil && len(l.Tasks[failure.Task-1].Hints) > 0 {
		advice = append(advice, lang.Text("For a hint: hanpan hint {short}", l.Short()))
	}
	a.print(verdict.Lines(l, r, a.width(), advice...)...)
}

// printCauses follows the verdict on a lesson with the line at fault, and the ways to look further.
func (a *app) printCauses(ctx context.Context, w *workspace.Workspace, c *checker.Checker, work checker.Work, r checker.LessonResult, seed uint64) {
	if r.Status != checker.LessonFail || verdict.FirstFailure(r).Status == checker.Build {
		return
	}
	results, l := []checker.LessonResult{r}, a.course.ByID(r.ID)
	c.FindCauses(ctx, work, results, seed, checker.SearchEdits)
	a.print(append(verdict.Causes(results[0], a.width()), nil)...)
	w.NoteFaults(results)
	// An added lesson's examples are the same under every seed.
	if l.IsAdded() {
		a.print(md.Line{{Text: lang.Text("To step through this call: hanpan trace {lesson}", l.ID), Style: md.Faint}})
		return
	}
	a.print(md.Line{{Text: lang.Text("To step through this call: hanpan trace {short} --seed {seed}", l.Short(), seed), Style: md.Faint}},
		md.Line{{Text: lang.Text("To repeat these very cases: hanpan check {short} --seed {seed}", l.Short(), seed), Style: md.Faint}})
}

// printResults gives each lesson a line.
func (a *app) printResults(results []checker.LessonResult) {
	passed := 0
	for _, r := range results {
		a.printResultLine(r)
		if !notPassed(r) {
			passed++
		}
	}
	a.println("\n" + lang.Text("{passed} of {total} lessons passed.", passed, len(results)))
}

func (a *app) printResultLine(r checker.LessonResult) {
	mark := md.Line{verdict.Mark(r.Status), {Text: "  "}}
	a.print(append(mark, verdict.Heading(a.course.ByID(r.ID), r, min(a.width(), 80)-mark.Width()-1)...))
}

func (a *app) printWayOn(w *workspace.Workspace, passed *course.Lesson) {
	a.print(nil, md.Line{{Text: lang.Text("Passed!"), Style: md.Good}})
	if checker.HasGame(passed.ID) {
		a.tell("To see your code at work: hanpan run {short}", passed.Short())
	}
	if passed.HasSolution() {
		a.tell("To compare it with the solution: hanpan solution {short}", passed.Short())
	}
	if passed.Drills() != nil {
		a.tell("For a few small drills on it: hanpan practice {short}", passed.Short())
	}
	if passed.IsAdded() {
		a.tell("To hand it in: hanpan submit {short}", passed.Short())
		return
	}
	if next := w.Next(passed.ID); next != nil {
		a.tell("Next is {id}. To read it: hanpan show {short}", next.ID, next.Short())
		return
	}
	a.tell("That was the last one: you have finished the course.")
}
