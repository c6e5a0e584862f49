package cli

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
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
		Short: lang.Text("Install a pack, or bring the course up to date"),
		Long: lang.Text(`Update brings your folder up to the course in this hanpan: it adds new lessons,
renews the files that you have not edited, and restores deleted ones. It never
touches a file that you have edited. It downloads nothing, so install the newer
hanpan first.

FILE is a pack from your instructor, with a lesson, an exam or solutions in it.
With --lang, the texts change to that language, and the folder remembers it.`),
		Example: "  hanpan update\n  hanpan update week3.hanpan\n  hanpan update midterm.hanpan --student 20260001",
		Args:    arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return a.install(args[0], student)
			}
			if student != "" {
				return usageError(cmd, lang.Error("--student chooses your paper in a pack, so name the pack's file too"))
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
			a.tell("The course is up to date. No file that you edited was touched.")
			return nil
		},
	}
	cmd.Flags().StringVar(&student, "student", "", lang.Text("take the exam paper of the student `ID`"))
	return cmd
}

func (a *app) printUpdate(u workspace.Update) {
	list := func(word lang.Message, names []string) {
		for _, name := range names {
			a.tell("{word:-9s} {file}", word, name)
		}
	}
	isPage := func(name string) bool { return course.IsPage(path.Base(name)) }
	if u.NewLanguage {
		a.tell("The course's language is now {tag}. To change it again: hanpan update --lang LANGUAGE", a.course.Language)
		u.Refreshed = slices.DeleteFunc(slices.Clone(u.Refreshed), isPage)
	}
	list("added{#file}", byFolder(u.Added))
	list("restored{#file}", u.Restored)
	list("updated{#file}", byFolder(u.Refreshed))
	list("removed{#file}", u.Removed)
	list("kept{#file}", u.Kept)
	if slices.ContainsFunc(u.Kept, isPage) {
		a.tell("\nYou have edited the kept texts, so they stay as they are. To get the course's\nown, move yours out of its folder, and then: hanpan update")
	}
	if slices.ContainsFunc(u.Kept, func(name string) bool { return !isPage(name) }) {
		a.tell("\nThe course has newer versions of the kept files, but you have edited them.\nTo start a lesson from its new starter, with a copy kept: hanpan reset LESSON")
	}
	if len(u.Behind) > 0 {
		var shorts []string
		for _, id := range u.Behind {
			shorts = append(shorts, course.ShortOf(id))
		}
		a.println("")
		a.print(md.Line{{Text: lang.Text("You keep your place. These new lessons lie behind it, so they are marked as skipped: {shorts}.", strings.Join(shorts, ", "))}}.Wrap(a.columns())...)
		a.tell("To read one: hanpan show {short}\n", shorts[0])
	}
	if u.NoRecord {
		a.tell("The record of the files that were handed out was lost, and is written again.\nEvery file that differs from the course was taken to be yours.")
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
		err = lang.Error("there is no such file. Give its whole path, or move it into this folder")
	} else if errors.Is(err, userfile.ErrTooLarge) {
		err = lang.Error("{err:w}. Check that this is the file that your instructor sent", err)
	} else if err == nil {
		done, err = w.Install(p, student)
	}
	if errors.Is(err, workspace.ErrStopped) {
		return err
	}
	if err != nil {
		return lang.Error("{path} was not installed, and nothing was changed: {err:w}", path, err)
	}
	a.printUpdate(done.Update)
	a.tell("The pack is installed. No file that you edited was touched.")
	if done.Solutions != nil {
		a.tell("\nThe solutions of these lessons are released: {solutions}\nTo see one: hanpan solution {shortOf}", strings.Join(done.Solutions, ", "), course.ShortOf(done.Solutions[0]))
	}
	if done.Student != "" {
		a.tell("\nThe exam paper is that of student {student}. If you are not, run this again with your own --student.", done.Student)
	}
	for _, id := range done.Lessons {
		a.tell("\n{id}  {title}\nTo read it: hanpan show {shortOf}", id, w.Course.ByID(id).Title, course.ShortOf(id))
	}
	return nil
}
