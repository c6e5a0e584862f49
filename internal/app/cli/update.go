package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hanpan/internal/course"
	md "hanpan/internal/markdown"
	"hanpan/internal/pack"
	"hanpan/internal/userfile"
	"hanpan/internal/workspace"

	"github.com/spf13/cobra"
)

func (a *app) updateCommand() *cobra.Command {
	var student string
	cmd := &cobra.Command{
		Use:   "update [FILE]",
		Short: "Install a pack, or bring the course up to date",
		Long: `Update brings your folder up to the course in this hanpan: it adds new lessons,
renews the files that you have not edited, and restores deleted ones. It never
touches a file that you have edited. It downloads nothing, so install the newer
hanpan first.

FILE is a pack from your instructor, with a lesson, an exam or solutions in it.`,
		Example: "  hanpan update\n  hanpan update week3.hanpan\n  hanpan update midterm.hanpan --student 20260001",
		Args:    arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return a.install(args[0], student)
			}
			if student != "" {
				return usageError(cmd, errors.New("--student chooses your paper in a pack, so name the pack's file too"))
			}
			w, err := a.checkedWorkspace(cmd.Context())
			if err != nil {
				return err
			}
			u, err := w.Update()
			if err != nil {
				return err
			}
			a.printUpdate(u)
			// This puts a damaged progress file aside even if there is no code to rebuild it from.
			if w.Lost() {
				a.remember(w, nil, nil)
			}
			fmt.Fprintln(a.out, "The course is up to date. No file that you edited was touched.")
			return nil
		},
	}
	cmd.Flags().StringVar(&student, "student", "", "take the exam paper of the student `ID`")
	return cmd
}

func (a *app) printUpdate(u workspace.Update) {
	tell := func(word string, names []string) {
		for _, name := range names {
			a.printf("%-9s %s\n", word, name)
		}
	}
	tell("added", byFolder(u.Added))
	tell("restored", u.Restored)
	tell("updated", byFolder(u.Refreshed))
	tell("removed", u.Removed)
	tell("kept", u.Kept)
	if len(u.Kept) > 0 {
		fmt.Fprintln(a.out, "\nThe course has newer versions of the kept files, but you have edited them.\nTo start a lesson from its new starter, with a copy kept: hanpan reset LESSON")
	}
	if len(u.Behind) > 0 {
		var shorts []string
		for _, id := range u.Behind {
			shorts = append(shorts, course.ShortOf(id))
		}
		a.println("")
		a.print(md.Line{{Text: "You keep your place. These new lessons lie behind it, so they are marked as skipped: " + strings.Join(shorts, ", ") + "."}}.Wrap(a.columns())...)
		a.printf("To read one: hanpan show %s\n\n", shorts[0])
	}
	if u.NoRecord {
		fmt.Fprintln(a.out, "The record of the files that were handed out was lost, and is written again.\nEvery file that differs from the course was taken to be yours.")
	}
}

// byFolder shortens a long list of files to their lessons' folders.
func byFolder(names []string) []string {
	const mostFiles = 20
	if len(names) <= mostFiles {
		return names
	}
	var folders []string
	for _, name := range names {
		if dir := path.Dir(name); dir != "." {
			name = dir
		}
		folders = append(folders, name)
	}
	return slices.Compact(folders)
}

func (a *app) install(path, student string) error {
	w, err := a.workspace()
	if err != nil {
		return err
	}
	var done workspace.Installed
	p, err := pack.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such file. Give its whole path, or move it into this folder")
	} else if errors.Is(err, userfile.ErrTooLarge) {
		err = fmt.Errorf("%w. Check that this is the file that your instructor sent", err)
	} else if err == nil {
		done, err = w.Install(p, student)
	}
	if errors.Is(err, workspace.ErrStopped) {
		return err
	}
	if err != nil {
		return fmt.Errorf("%s was not installed, and nothing was changed: %w", path, err)
	}
	a.printUpdate(done.Update)
	a.println("The pack is installed. No file that you edited was touched.")
	if done.Solutions != nil {
		a.printf("\nThe solutions of these lessons are released: %s\nTo see one: hanpan solution %s\n", strings.Join(done.Solutions, ", "), course.ShortOf(done.Solutions[0]))
	}
	if done.Student != "" {
		a.printf("\nThe exam paper is that of student %s. If you are not, run this again with your own --student.\n", done.Student)
	}
	for _, id := range done.Lessons {
		a.printf("\n%s  %s\nTo read it: hanpan show %s\n", id, w.Course.ByID(id).Title, course.ShortOf(id))
	}
	return nil
}
