package cli

import (
	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/lang"
)

func (a *app) skipCommand() *cobra.Command {
	var to string
	cmd := &cobra.Command{
		Use:   "skip [LESSON]",
		Short: lang.Text("Leave a lesson for later, and go on"),
		Long: lang.Text(`Skip leaves a lesson for later. Your code stays as it is, and in later lessons
the solution stands in for it, if you have that. A skipped lesson earns points
only for the tasks that pass, and comes round again when the others are done.`),
		Example:           "  hanpan skip\n  hanpan skip 3\n  hanpan skip --to 8",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().StringVar(&to, "to", "", lang.Text("go to `LESSON`, forward or back, and skip what is unfinished before it"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		jump := cmd.Flags().Changed("to")
		if jump && len(args) > 0 {
			return usageError(cmd, lang.Error("give either --to or a lesson, not both"))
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
			a.tell("You have already passed {id}.", l.ID)
		case !jump:
			a.tell("Skipped {id}. {standIn}\nTo come back: hanpan skip --to {short}", l.ID, verdict.StandIn(l), l.Short())
		}
		if current, done := w.Current(); !done {
			if w.Progress().Lessons[current.ID].Skipped {
				a.printf("%s ", lang.Text("Only skipped lessons are left."))
			}
			a.tell("You are on {id}. To read it: hanpan show", current.ID)
		}
		return nil
	}
	return cmd
}
