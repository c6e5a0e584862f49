package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"hanpan/internal/course"
)

func (a *app) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "show [LESSON]",
		Short:             "Read a lesson",
		Long:              "Show prints a lesson's text. LESSON is a number, a name or both; without it,\nthe lesson that you are on is meant.",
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
	return fmt.Sprintf("Edit %s/%s, save it, and then: hanpan check %s", l.Dir(), l.WorkFile(), l.Short())
}
