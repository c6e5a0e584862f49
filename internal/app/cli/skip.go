package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
)

func (a *app) skipCommand() *cobra.Command {
	var to string
	cmd := &cobra.Command{
		Use:   "skip [LESSON]",
		Short: "Leave a lesson for later, and go on",
		Long: `Skip leaves a lesson for later. Your code stays as it is, and in later lessons
the solution stands in for it, if you have that. A skipped lesson earns points
only for the tasks that pass, and comes round again when the others are done.`,
		Example:           "  hanpan skip\n  hanpan skip 3\n  hanpan skip --to 8",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().StringVar(&to, "to", "", "go to `LESSON`, forward or back, and skip what is unfinished before it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		jump := cmd.Flags().Changed("to")
		if jump && len(args) > 0 {
			return usageError(cmd, errors.New("give either --to or a lesson, not both"))
		} else if jump {
			args = []string{to}
		}
		w, l, err := a.workspaceAndLesson(cmd.Context(), args)
		if err != nil {
			return err
		}
		passed := w.Standing(w.Progress(), l.ID).Status == checker.LessonPass
		if jump {
			err = w.SkipTo(l.ID)
		} else if !passed {
			err = w.Skip(l.ID)
		}
		switch {
		case err != nil:
			return err
		case passed:
			a.printf("You have already passed %s.\n", l.ID)
		case !jump:
			a.printf("Skipped %s. %s\nTo come back: hanpan skip --to %s\n", l.ID, verdict.StandIn(l), l.Short())
		}
		if current, done := w.Current(); !done {
			if w.Progress().Lessons[current.ID].Skipped {
				fmt.Fprint(a.out, "Only skipped lessons are left. ")
			}
			a.printf("You are on %s. To read it: hanpan show\n", current.ID)
		}
		return nil
	}
	return cmd
}
