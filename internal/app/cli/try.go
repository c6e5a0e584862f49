package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/steps"
	"hanpan/internal/app/verdict"
	"hanpan/internal/lang"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
	"hanpan/internal/workspace"
)

// mostTyped is how many bytes of code standard input may hold.
const mostTyped = 1 << 20

const codeHelp lang.Message = `CODE is an expression, a few statements with ; between them, or an example from the
lesson's text. Put it in quotes, or give - to read it from standard input. The
packages that it names are imported. r is a random source, and out the terminal.`

func (a *app) tryCommand() *cobra.Command {
	var e checker.Experiment
	cmd := &cobra.Command{
		Use:               "try LESSON CODE",
		Short:             lang.Text("Call your own code, and see what it gives"),
		Long:              lang.Text("Try runs CODE on your code of a lesson, and shows what it prints and gives.") + "\n\n" + codeHelp.String(),
		Example:           "  hanpan try 1 \"Sum(4, 7)\"\n  hanpan try 8 \"deck := New(); Deal(deck, 2)\"\n  hanpan try 5 \"Deal(r)\" --seed 7",
		Args:              lessonAndCode(2),
		ValidArgsFunction: a.completeLessons,
	}
	experimentFlags(cmd, &e)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := a.experiment(cmd.Context(), args, e, (*checker.Checker).Try)
		if err != nil {
			return err
		}
		a.print(steps.Outcome(t, a.width())...)
		return failureOf(t)
	}
	return cmd
}

func experimentFlags(cmd *cobra.Command, e *checker.Experiment) {
	cmd.Flags().BoolVar(&e.Solution, "solution", false, lang.Text("run the solution in place of your code"))
	cmd.Flags().Uint64Var(&e.Seed, "seed", 1, lang.Text("take random numbers, and the checks' cases, from seed `N`"))
}

func lessonAndCode(least int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 2:
			return usageError(cmd, lang.Error("put the code in quotes, so that it arrives in one piece: hanpan {name} {arg} {args:q}", cmd.Name(), args[0], strings.Join(args[1:], " ")))
		case len(args) < least:
			return usageError(cmd, lang.Error(`give a lesson and some code, as in: hanpan try 1 "Sum(4, 7)"`))
		}
		return nil
	}
}

func failureOf(t *trace.Trace) error {
	if t.Failure != "" {
		return errNotPassed
	}
	return nil
}

// experiment runs e on the lesson and the code that args name. The solution needs no workspace.
func (a *app) experiment(ctx context.Context, args []string, e checker.Experiment, run func(*checker.Checker, context.Context, checker.Experiment) (*trace.Trace, error)) (*trace.Trace, error) {
	w, err := a.workspace()
	if err != nil && (!errors.Is(err, workspace.ErrNotFound) || !e.Solution || len(args) == 0) {
		return nil, err
	}
	l, err := a.lesson(w, args)
	if err != nil {
		return nil, err
	}
	if e.Lesson = l.ID; e.Solution && !l.HasSolution() {
		return nil, errors.New(verdict.NoSolution(l))
	}
	if len(args) > 1 {
		if e.Code, err = a.code(args[1]); err != nil {
			return nil, err
		}
	}
	if w != nil {
		if e.Work, err = w.Work(l.ID); err != nil {
			return nil, err
		}
	}
	c, err := a.checker(ctx)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	t, err := run(c, ctx, e)
	if errors.Is(err, checker.ErrTestCode) {
		return nil, err
	}
	// A shell takes the quotes out of "Line("Mina")", and leaves a name.
	if err == nil && len(args) > 1 && args[1] != "-" && !strings.Contains(e.Code, `"`) && t.MayBeText {
		t.Failure += "\n\n" + lang.Text("If you did type those quotes, your shell has taken them away. Put single quotes\naround the whole code, or type it in hanpan watch, under 9.")
	}
	return t, fault(err)
}

func (a *app) code(arg string) (string, error) {
	if arg == "-" {
		text, err := userfile.ReadBytesFrom(a.in, mostTyped)
		if err != nil {
			return "", lang.Error("the code on standard input: {err:w}", err)
		}
		arg = string(userfile.Decode(text))
	}
	if strings.TrimSpace(arg) == "" {
		return "", lang.Error(`the code is empty. Give some, as in: hanpan try 1 "Sum(4, 7)"`)
	}
	return strings.ReplaceAll(arg, "\r\n", "\n"), nil
}
