package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker/grade/handout"
	"hanpan/internal/lang"
)

func (a *app) packCommand() *cobra.Command {
	o := handout.Options{Curriculum: a.course, Status: a.say}
	cmd := &cobra.Command{
		Use:   "pack [DIR...] --out FILE",
		Short: lang.Text("Write one file for the class: lessons, exam papers or solutions"),
		Long: `Pack writes the file that students install with hanpan update FILE. Of a lesson's
folder it takes the text, the starter and the examples, and leaves out the solution
and the hidden calls. It does not prove the lesson: run hanpan verify DIR first.

It deals an exam paper to the roster, and records the deal in the paper's folder.
Whoever has been dealt a paper keeps it when you pack again.`,
		Example: `  hanpan pack 50-yut --out yut.hanpan
  hanpan pack 60-midterm --roster class.csv --keys keys --out midterm.hanpan
  hanpan pack --solutions 1-7 --out week2.hanpan`,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Out, "out", "", "write the pack to `FILE`")
	flags.StringSliceVar(&o.Solutions, "solutions", nil, "release the answers of `LESSONS`, such as 1-7 or a lesson's folder")
	flags.StringVar(&o.Roster, "roster", "", "deal a paper to each student in the CSV or .xlsx `FILE`")
	flags.StringVar(&o.Keys, "keys", "", "write each student's model answer to `DIR`/ID/lessons")
	encodingFlag(cmd, &o.Encoding)
	cmd.RunE = func(cmd *cobra.Command, dirs []string) error {
		o.Dirs, o.GoBuild = dirs, a.checkerOptions().GoBuild
		s, err := handout.Write(cmd.Context(), o)
		if err != nil {
			return err
		}
		a.printf("Wrote %s, with:\n", o.Out)
		for _, id := range s.Lessons {
			a.printf("  the lesson %s\n", id)
		}
		student := ""
		for _, p := range s.Papers {
			a.printf("  the exam %s, for %d students (%d newly dealt)\n", p.ID, p.Students, p.New)
			s.Notes, student = append(s.Notes, "keep "+p.Deal+": grading needs it"), " --student ID"
		}
		if len(s.Solutions) > 0 {
			a.printf("  the SOLUTIONS of %s\n", strings.Join(s.Solutions, ", "))
		}
		if o.Keys != "" {
			s.Notes = append(s.Notes, "the model answers are in "+o.Keys+"; keep them from students")
		}
		if len(s.Notes) > 0 {
			a.println("\nNotes:\n  " + strings.Join(s.Notes, "\n  "))
		}
		a.printf("\nSend the class that one file. They install it with:\n\n  hanpan update %s%s\n", forShell(filepath.Base(o.Out)), student)
		return nil
	}
	return cmd
}
