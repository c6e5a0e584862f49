package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"hanpan/internal/app/watch"
	"hanpan/internal/lang"
	"hanpan/internal/workspace"
	"hanpan/tui"
)

func (a *app) watchCommand() *cobra.Command {
	o := tui.Options{Learn: true}
	var plain bool
	cmd := &cobra.Command{
		Use:   "watch [LESSON]",
		Short: lang.Text("Keep a lesson on screen, and check it at every save"),
		Long: lang.Text(`Watch shows a lesson's text, its tasks and the latest result, and checks again
whenever you save. Keys give a hint, open your editor, run the game and go on.

With --plain, or without a full terminal, it prints each result under the last,
and takes the same keys, each followed by Enter.`),
		Example:           "  hanpan watch\n  hanpan watch 3\n  hanpan watch --plain",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().BoolVar(&plain, "plain", false, lang.Text("print lines of text, for a screen reader or a simple terminal"))
	addLookFlags(cmd, &o)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if plain || !a.hasScreen() {
			w, l, err := a.workspaceAndLesson(cmd.Context(), args)
			if err != nil {
				return err
			}
			return a.watchPlainly(cmd.Context(), w, l, watch.Options{Checker: a.checkerOptions()})
		}
		if len(args) > 0 {
			l, err := a.course.Find(args[0])
			if err != nil {
				return err
			}
			o.Lesson = l.ID
		}
		return a.launch(cmd.Context(), o)
	}
	return cmd
}

// launch opens the launcher, with Learn set to the course that -C names.
func (a *app) launch(ctx context.Context, o tui.Options) error {
	if _, err := a.checkedWorkspace(ctx); err != nil && !errors.Is(err, workspace.ErrNotFound) {
		return err
	}
	o.Dir, o.Checker = a.dir, a.checkerOptions()
	return tui.Run(ctx, o)
}
