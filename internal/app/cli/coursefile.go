package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"hanpan/checker/grade"
	"hanpan/internal/atomicfile"
	"hanpan/internal/lang"
)

func (a *app) courseFileCommand() *cobra.Command {
	var lessons []string
	cmd := &cobra.Command{
		Use:   "course-file [FILE]",
		Short: lang.Text("Write the settings for an assignment"),
		Long: `Course-file writes a file for hanpan grade --course, with a fresh private seed and
every setting explained. FILE is course.toml unless given, and - prints it.
It never overwrites a file.`,
		Example: "  hanpan course-file week1.toml --lessons 0-3\n  hanpan course-file - --lessons pairs",
		Args:    arguments(0, 1, ""),
		RunE: func(_ *cobra.Command, args []string) error {
			path := append(args, "course.toml")[0]
			text, err := grade.NewCourseFileFor(a.course, filepath.Dir(path), lessons)
			if err != nil {
				return err
			}
			if path == "-" {
				_, err := a.out.Write(text)
				return err
			}
			if _, err := os.Lstat(path); err == nil {
				return fmt.Errorf("%s already exists, and was left as it is. Choose another name", path)
			}
			if err := atomicfile.Write(path, text); err != nil {
				return err
			}
			a.printf("Wrote %s. Edit it, keep it from students, and then:\n\n  hanpan grade SUBMISSIONS --out marks --course %[1]s\n", path)
			return nil
		},
	}
	cmd.Flags().StringSliceVar(&lessons, "lessons", nil, "count only `LESSONS`, such as 0-3,7 or a lesson's folder")
	return cmd
}
