package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/demo"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/lessondir"
	"hanpan/tui"
)

func (a *app) demoCommand() *cobra.Command {
	var o tui.Options
	var plain bool
	var mistake string
	cmd := &cobra.Command{
		Use:   "demo [LESSON [CODE]]",
		Short: lang.Text("Show a lesson's solution at work, for a class"),
		Long: lang.Text(`Demo presents a lesson: its text as slides, its examples step by step on the
solution, its known mistakes for the class to predict, and its picture if it has
one. PageDown and PageUp alone carry the talk. It needs no course folder.

LESSON may be the folder of a lesson of your own. Without it, demo opens the list
of lessons. With CODE it starts at that call.`) + "\n\n" + codeHelp.String(),
		Example:           "  hanpan demo 9\n  hanpan demo 9 --plain\n  hanpan demo 8 \"Sum([]int{4, 7})\"\n  hanpan demo 9 --mistake any-position",
		Args:              lessonAndCode(0),
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().BoolVar(&plain, "plain", false, lang.Text("print the demo as text"))
	cmd.Flags().StringVar(&mistake, "mistake", "", lang.Text("start at the known mistake `NAME`"))
	seed := cmd.Flags().Uint64("seed", demo.DefaultSeed, lang.Text("take random numbers from seed `N`"))
	addLookFlags(cmd, &o)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		plain = plain || !a.hasScreen()
		o.Talk = &tui.Talk{Mistake: mistake, Seed: *seed}
		if len(args) == 0 && (plain || mistake != "") {
			return usageError(cmd, lang.Error("name a lesson, as in: hanpan demo 9"))
		} else if len(args) == 0 {
			return a.launch(cmd.Context(), o)
		}
		l, err := a.lessonOrFolder(args[0])
		if err == nil && len(args) > 1 {
			o.Talk.Code, err = a.code(args[1])
		}
		if err != nil {
			return err
		}
		runner := &demo.Runner{Checker: a.checkerOptions(), Dir: a.dir, Seed: *seed}
		defer runner.Close()
		d := runner.Of(l)
		if err := checkMistake(d, mistake); err != nil {
			return err
		}
		if o.Talk.Lesson = l.ID; !plain {
			o.Dir, o.Checker = a.dir, a.checkerOptions()
			return tui.Run(cmd.Context(), o)
		}
		if mistake == "" && o.Talk.Code == "" {
			return fault(d.Plain(cmd.Context(), a.columns(), a.print))
		}
		_, item := d.Start(o.Talk.Code, mistake)
		ended, err := d.PlainItem(cmd.Context(), item, a.columns(), a.print)
		switch {
		case errors.Is(err, checker.ErrTestCode), errors.Is(err, demo.ErrWithheld):
			return err
		case err == nil && !ended:
			return errNotPassed
		}
		return fault(err)
	}
	return cmd
}

// lessonOrFolder finds a lesson, or else adds the instructor's own from its folder.
func (a *app) lessonOrFolder(name string) (*course.Lesson, error) {
	l, err := a.course.Find(name)
	if err == nil || builtin.Student {
		return l, err
	}
	if info, statErr := os.Stat(name); statErr != nil || !info.IsDir() {
		return nil, err
	}
	with, dirs, err := lessondir.Load(a.course, name)
	if err != nil {
		return nil, err
	}
	a.course = with
	return with.Find(dirs[0].ID)
}

func checkMistake(d *demo.Demo, name string) error {
	switch ids := d.MistakeIDs(); {
	case name == "" || slices.Contains(ids, name):
		return nil
	case ids == nil:
		return lang.Error("no mistake of {id} has been released to you. Leave out --mistake", d.Lesson.ID)
	default:
		return lang.Error("{id} has no mistake {name:q}. It has: {ids}", d.Lesson.ID, name, strings.Join(ids, ", "))
	}
}
