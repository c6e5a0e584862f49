package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/games/catalog"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
)

func (a *app) runCommand() *cobra.Command {
	var rules string
	cmd := &cobra.Command{
		Use:     "run [LESSON] [-- FLAGS]",
		Short:   lang.Text("Run a lesson's game on your own code"),
		Long:    lang.Text("Run plays a lesson's game, built from your own code. For an earlier lesson that\nyou have not passed, its solution stands in, if you have that.\nWhat follows -- goes to the program of a project."),
		Example: "  hanpan run\n  hanpan run 6 --seed 7\n  hanpan run 19b -- -chips 500",
		Args: func(cmd *cobra.Command, args []string) error {
			own, _ := splitAtDash(cmd, args)
			return arguments(0, 1, "")(cmd, own)
		},
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().StringVar(&rules, "rules", "", lang.Text("the rule set, where the lesson's game has several"))
	seed := seedFlag(cmd, lang.Text("repeat the game of seed `N`"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		w, err := a.checkedWorkspace(cmd.Context())
		if err != nil {
			return err
		}
		args, programArgs := splitAtDash(cmd, args)
		l, err := a.lesson(w, args)
		if err != nil {
			return err
		}
		if len(programArgs) > 0 && l.Kind != course.Project {
			return lang.Error("only a project's program takes arguments, and {id} is none. Leave out what follows --", l.ID)
		}
		if !checker.HasGame(l.ID) {
			return errors.New(verdict.NoGame(l))
		}
		if game, unknown := catalog.ByID(l.Game); unknown == nil && rules != "" {
			if rules, err = findLessonRules(l, game, rules); err != nil {
				return err
			}
		}
		work, err := a.passedWork(cmd.Context(), w, l)
		if err != nil {
			return err
		}
		c, err := a.checker(cmd.Context())
		if err != nil {
			return err
		}
		defer c.Close()
		err = c.Run(cmd.Context(), checker.Game{Work: work, Lesson: l.ID, Seed: seed(), Rules: rules, Args: programArgs, Dir: w.Root, In: a.in, Out: a.out, ErrOut: a.errOut})
		if stopped, ok := errors.AsType[*checker.CodeError](err); ok {
			if stopped.Message != "" {
				a.say("\n" + stopped.Message)
			}
			return errNotPassed
		}
		return fault(err)
	}
	return cmd
}

// splitAtDash parts hanpan's arguments from a program's. With none before --, one that is no flag is the lesson.
func splitAtDash(cmd *cobra.Command, args []string) (own, program []string) {
	dash := cmd.ArgsLenAtDash()
	if dash < 0 || dash == 0 && len(args) == 1 && !strings.HasPrefix(args[0], "-") {
		return args, nil
	}
	return args[:dash], args[dash:]
}

// passedWork returns a lesson with the earlier ones that are passed, and says
// for which of them the solutions stand in.
func (a *app) passedWork(ctx context.Context, w *workspace.Workspace, l *course.Lesson) (checker.Work, error) {
	work, standIns, err := w.PassedWork(l.ID)
	if err == nil && len(standIns) > 0 {
		// They may be right, and only not checked yet.
		if _, err = a.checkLessons(ctx, w, standIns, games.NewSeed()); err == nil {
			work, standIns, err = w.PassedWork(l.ID)
		}
	}
	for _, note := range w.StandInNotes(l.ID, standIns) {
		a.say(note)
	}
	return work, err
}

// findLessonRules refuses a rule set that the lesson does not play, and names a lesson that does.
func findLessonRules(l *course.Lesson, game games.Game, name string) (string, error) {
	rules, err := findRules(game, name)
	if err != nil || len(game.RuleSets) == 1 || slices.Contains(l.Rules, rules) {
		return rules, err
	}
	way := fmt.Sprintf("hanpan play %s --rules %s", game.ID, rules)
	lessons := l.Course.Lessons()
	if i := slices.IndexFunc(lessons, func(other *course.Lesson) bool { return other.Game == l.Game && slices.Contains(other.Rules, rules) }); i >= 0 {
		way = fmt.Sprintf("hanpan run %s --rules %s", lessons[i].Short(), rules)
	}
	return "", lang.Error("{id} does not play the {rules} rules. Leave out --rules, or try: {way}", l.ID, rules, way)
}
