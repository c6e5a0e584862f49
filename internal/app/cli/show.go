package cli

import (
	"github.com/spf13/cobra"

	"hanpan/internal/course"
	"hanpan/internal/lang"
)

func (a *app) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "show [LESSON]",
		Short:             lang.Text("Read a lesson"),
		Long:              lang.Text("Show prints a lesson's text. LESSON is a number, a name or both; without it,\nthe lesson that you are on is meant."),
		Example:           "  hanpan show\n  hanpan show 3\n  hanpan show pairs",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
		RunE: func(cmd *cobra.Command, args []string) error {
			// A named lesson can be read anywhere.
			w, err := a.checkedWorkspace(cmd.Context())
			if err != nil && len(args) == 0 {
				return err
			}
			l, err := a.lesson(w, args)
			if err != nil {
				return err
			}
			a.printMarkdown(l.Text)
			a.printf("\n%s\n", whereToWork(l))
			return nil
		},
	}
}

func whereToWork(l *course.Lesson) string {
	return lang.Text("Edit {dir}/{workFile}, save it, and then: hanpan check {short}", l.Dir(), l.WorkFile(), l.Short())
}
