package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"hanpan/internal/lang"
	"hanpan/internal/workspace"
)

func (a *app) resetCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:               "reset [LESSON...]",
		Short:             lang.Text("Start a lesson again, keeping a copy of your code"),
		Long:              lang.Text("Reset puts the starter and its tests in place of a lesson's Go files. It first\nkeeps a copy of them, which hanpan undo brings back. Other files stay."),
		Example:           "  hanpan reset\n  hanpan reset 3\n  hanpan reset --all",
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().BoolVar(&all, "all", false, lang.Text("reset every lesson"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if all && len(args) > 0 {
			return usageError(cmd, lang.Error("give either --all or lessons, not both"))
		}
		ids, err := a.lessonIDs(args)
		if err != nil {
			return err
		}
		w, current, err := a.workspaceAndLesson(cmd.Context(), nil)
		if err != nil {
			return err
		}
		if all {
			ids = w.IDs()
		} else if len(ids) == 0 {
			ids = []string{current.ID}
		}
		kept, err := w.Reset(ids...)
		if err != nil {
			return err
		}
		if len(kept.Lessons) == 0 {
			a.tell("Nothing was changed, as the starter is already in {nameLessons}.", nameLessons(ids))
			return nil
		}
		a.tell("Reset {nameLessons}. Your code is kept in {dir}.\nTo bring it back: hanpan undo", nameLessons(kept.IDs()), kept.Dir())
		return nil
	}
	return cmd
}

func nameLessons(ids []string) string {
	if len(ids) > 3 {
		return lang.Count(len(ids), "{count} lesson", "{count} lessons").String()
	}
	return strings.Join(ids, ", ")
}

func (a *app) undoCommand() *cobra.Command {
	var list bool
	var number uint16
	cmd := &cobra.Command{
		Use:   "undo [LESSON]",
		Short: lang.Text("Bring back the code that reset replaced"),
		Long: lang.Text(`Undo takes back the latest reset, or with LESSON the latest reset of that lesson.
Each further undo goes one reset further back. What you have written since is
kept as a copy too, and no copy is ever deleted.`),
		Example:           "  hanpan undo\n  hanpan undo 3\n  hanpan undo --list\n  hanpan undo --copy 2",
		Args:              arguments(0, 1, ""),
		ValidArgsFunction: a.completeLessons,
	}
	cmd.Flags().BoolVar(&list, "list", false, lang.Text("list the copies"))
	cmd.Flags().Uint16Var(&number, "copy", 0, lang.Text("bring back copy `N`"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if list && (len(args) > 0 || number > 0) {
			return usageError(cmd, lang.Error("give --list alone"))
		} else if cmd.Flags().Changed("copy") && number == 0 {
			return usageError(cmd, lang.Error("copies are numbered from 1"))
		}
		ids, err := a.lessonIDs(args)
		if err != nil {
			return err
		}
		w, err := a.workspace()
		if err != nil {
			return err
		}
		if list {
			a.printCopies(w)
			return nil
		}
		done, err := w.Undo(int(number), append(ids, "")[0])
		if err != nil {
			return err
		}
		a.tell("Brought back {nameLessons}, from {timeOf}.", nameLessons(done.Lessons), timeOf(done.From))
		if len(done.Kept.Lessons) > 0 {
			a.tell("The code that this replaced is kept too. To have it again: hanpan undo --copy {number}", done.Kept.Number)
		}
		return nil
	}
	return cmd
}

func timeOf(c workspace.Copy) string { return c.Time.Local().Format("2006-01-02 15:04") }

func (a *app) printCopies(w *workspace.Workspace) {
	copies, err := w.Copies()
	if err != nil {
		a.say("hanpan: " + err.Error())
	}
	if len(copies) == 0 {
		a.tell("There are no copies. Each hanpan reset makes one.")
		return
	}
	for _, c := range copies {
		a.tell("{number:3d}  {time}  before {command:-5s}  {lessons}", c.Number, timeOf(c), c.Before, nameLessons(c.IDs()))
	}
	a.tell("\nTo bring one back: hanpan undo --copy {number}", copies[0].Number)
}
