package cli

import (
	"github.com/spf13/cobra"

	"hanpan/checker/grade"
	"hanpan/internal/lang"
)

func (a *app) sampleClassCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "sample-class DIR",
		Short:   lang.Text("Make a small class to try grading on"),
		Long:    "Sample-class makes a folder with a made-up Canvas download, a roster, a gradebook and a course file.",
		Example: "  hanpan sample-class sample",
		Args:    arguments(1, 1, "name the folder to make, as in: hanpan sample-class sample"),
		RunE: func(_ *cobra.Command, args []string) error {
			if err := grade.WriteSample(args[0]); err != nil {
				return err
			}
			a.printf("Made %s. In that folder, run:\n\n  hanpan grade submissions.zip --out marks --course course.toml --roster roster.csv --gradebook canvas.csv\n", args[0])
			return nil
		},
	}
}
