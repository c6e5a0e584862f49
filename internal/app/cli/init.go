package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/internal/lang"
	"hanpan/internal/workspace"
)

func (a *app) initCommand() *cobra.Command {
	var solved bool
	cmd := &cobra.Command{
		Use:     "init DIR",
		Short:   lang.Text("Make your own copy of the course"),
		Long:    lang.Text("Init makes a folder with every lesson's text, hints, starter and visible tests.\nIt never overwrites a file."),
		Example: "  hanpan init course\n  hanpan init answers --solved",
		Args:    arguments(1, 1, lang.Text("name the folder to make, as in: hanpan init course")),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := args[0]
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(a.dir, dir)
			}
			if err := workspace.Init(a.course, dir, solved); err != nil {
				return err
			}
			startPreparing()
			a.tell("Made {dir}, with {ids} lessons. Next:\n", dir, len(a.course.IDs()))
			if dir != "." {
				fmt.Fprintln(a.out, "  cd", forShell(dir))
			}
			if solved {
				fmt.Fprintln(a.out, "  hanpan check --all")
			} else {
				fmt.Fprintln(a.out, "  hanpan show")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&solved, "solved", false, lang.Text("fill it with the solutions, for instructors"))
	return cmd
}

// forShell puts quotes round a path that needs them, for a command that is shown.
func forShell(path string) string {
	if strings.ContainsAny(path, " &()';") {
		return `"` + path + `"`
	}
	return path
}
