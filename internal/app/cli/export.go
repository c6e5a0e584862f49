package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"hanpan/checker/grade"
	"hanpan/checker/grade/export"
	"hanpan/internal/atomicfile"
	"hanpan/internal/lang"
	"hanpan/internal/suggest"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export PLATFORM",
		Short: lang.Text("Set an assignment up on Gradescope, Autolab or GitHub"),
		Example: `  hanpan export gradescope --course week1.toml
  hanpan export autolab --lessons 0-3
  hanpan export github --lessons 0-3 --repository OWNER/NAME`,
		Args: cobra.ArbitraryArgs,
		// So that a misspelt platform is named before the flags that go with it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, errors.New("name a platform: gradescope, autolab or github"))
			}
			nearest := suggest.Nearest(args[0], []string{"gradescope", "autolab", "github"})
			return fmt.Errorf("there is no export for %q. Did you mean %s? For Canvas, Moodle or Blackboard: hanpan grade --gradebook", args[0], nearest)
		},
	}
	cmd.AddCommand(
		a.platformCommand("gradescope", "Make Gradescope's autograder zip", "autograder.zip", export.Gradescope),
		a.platformCommand("autolab", "Make Autolab's two autograding files, in a folder", "autolab", export.Autolab),
		a.platformCommand("github", "Write a GitHub Actions workflow", filepath.Join(".github", "workflows", "hanpan.yml"),
			func(_ context.Context, o export.Options) (*export.Bundle, error) { return export.GitHub(o) }),
		a.exportRunCommand(),
	)
	return cmd
}

func (a *app) platformCommand(name, short, defaultOut string, build func(context.Context, export.Options) (*export.Bundle, error)) *cobra.Command {
	o := export.Options{Curriculum: a.course}
	cmd := &cobra.Command{Use: name, Short: short, Args: arguments(0, 0, "")}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Course, "course", "", "take the settings from `FILE` (see hanpan course-file)")
	flags.StringSliceVar(&o.Lessons, "lessons", nil, "without a course file, count only `LESSONS`, such as 0-3,7 or a lesson's folder")
	out := flags.String("out", defaultOut, "write to `PATH`")
	force := flags.Bool("force", false, "replace what is there")
	if name == "github" {
		flags.StringVar(&o.Repository, "repository", "", "build Hanpan from the public repository `OWNER/NAME[@TAG]`")
		flags.IntVar(&o.Shards, "shards", 0, "grade a whole class on `N` machines, and not one student's pushes")
	} else {
		flags.StringVar(&o.Binary, "binary", "", "bundle `FILE`, a hanpan built for Linux")
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		bundle, err := build(cmd.Context(), o)
		if err != nil {
			return err
		}
		return a.saveBundle(bundle, cmp.Or(*out, defaultOut), *force)
	}
	return cmd
}

// saveBundle takes out for a folder if it is one, or if there are several files.
func (a *app) saveBundle(bundle *export.Bundle, out string, force bool) error {
	info, err := os.Stat(out)
	isFolder := len(bundle.Files) > 1 || err == nil && info.IsDir() || os.IsPathSeparator(out[len(out)-1])
	var paths []string
	for _, f := range bundle.Files {
		path := out
		if isFolder {
			path = filepath.Join(out, f.Name)
		}
		if _, err := os.Lstat(path); err == nil && !force {
			return fmt.Errorf("%s already exists, and was left as it is. Add --force to replace it, or give another --out", path)
		}
		paths = append(paths, path)
	}
	for i, path := range paths {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		kept, err := atomicfile.Keep(path, bundle.Files[i].Data)
		if err != nil {
			return err
		}
		if kept != "" {
			a.printf("A copy of the earlier %s is in %s.\n", path, kept)
		}
		if err := atomicfile.Write(path, bundle.Files[i].Data); err != nil {
			return err
		}
		a.printf("Wrote %s.\n", path)
	}
	for _, note := range bundle.Notes {
		a.println(note)
	}
	return nil
}

// exportRunCommand is what the exported scripts call.
func (a *app) exportRunCommand() *cobra.Command {
	job := export.Job{Curriculum: a.course}
	cmd := &cobra.Command{
		Use:    "run PLATFORM SUBMISSION",
		Short:  "Grade one submission, and print the result as the platform reads it",
		Hidden: true,
		Args:   arguments(2, 2, "name the platform and the submission"),
		RunE: func(cmd *cobra.Command, args []string) error {
			job.Platform, job.Submission = args[0], args[1]
			err := export.Run(cmd.Context(), a.out, job)
			if errors.Is(err, export.ErrFault) || errors.Is(err, grade.ErrNoChecker) {
				return fault(err)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&job.Course, "course", "", "take the settings from `FILE`")
	cmd.Flags().DurationVar(&job.HurryAfter, "hurry-after", 0, "after `DURATION`, start again with little time for each check")
	return cmd
}
