package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"hanpan/internal/lang"
	"hanpan/internal/lessondir"
)

func (a *app) newCommand() *cobra.Command {
	var exam string
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: lang.Text("Start a lesson or an exam paper of your own"),
		Long: `New writes a lesson that works, for you to change: its text, its solution and the
calls to try. DIR is named like 50-yut, with a number that the course does not have.

With --exam it writes an exam paper, whose house rules differ for each student.`,
		Example: "  hanpan new 50-yut\n  hanpan new 60-midterm --exam blackjack",
		Args:    arguments(1, 1, "name the folder to make, as in: hanpan new 50-yut"),
		RunE: func(_ *cobra.Command, args []string) error {
			names, err := lessondir.Create(a.course, args[0], strings.ToLower(exam))
			if err != nil {
				return err
			}
			roster := ""
			if exam != "" {
				roster = " --roster class.csv --keys keys"
			}
			a.printf("Made %s, with %s.\nKeep it from students: it has the answers. Edit it, and then:\n\n  hanpan verify %s\n  hanpan pack %[3]s%s --out lesson.hanpan\n",
				args[0], strings.Join(names, ", "), forShell(args[0]), roster)
			return nil
		},
	}
	cmd.Flags().StringVar(&exam, "exam", "", "start from the exam paper on `GAME`: "+strings.Join(lessondir.Exams(), ", "))
	return cmd
}
