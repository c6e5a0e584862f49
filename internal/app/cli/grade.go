package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"hanpan/checker/grade"
	"hanpan/internal/lang"
)

func (a *app) gradeCommand() *cobra.Command {
	o := grade.Options{Curriculum: a.course}
	var shard string
	cmd := &cobra.Command{
		Use:   "grade SUBMISSIONS... --out DIR",
		Short: lang.Text("Grade a whole class"),
		Long: `Grade reads a folder or a zip: the download from Canvas, Moodle, Blackboard or
Gradescope, cloned repositories, or a folder or a zip for each student. It writes
the marks, a feedback file for each student and a report, and never changes its input.
Give a download for each section to grade and compare them together.

Run it again to go on after a kill, or to grade only what has changed.
It exits with 0 whatever the marks, 2 on bad input, and 3 on a fault of its own.`,
		Example: `  hanpan grade submissions.zip --out marks --lessons 0-3
  hanpan grade submissions.zip --out marks --course week1.toml --gradebook export.csv`,
		Args: arguments(1, math.MaxInt, "name the submissions, as in: hanpan grade submissions.zip --out marks"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Out, "out", "", "write the results to `DIR`")
	flags.StringVar(&o.Course, "course", "", "take the settings from `FILE` (see hanpan course-file)")
	flags.StringSliceVar(&o.Lessons, "lessons", nil, "without a course file, count only `LESSONS`, such as 0-3,7 or a lesson's folder")
	flags.StringVar(&o.Roster, "roster", "", "add names and missing students from the CSV or .xlsx `FILE`")
	gradebookFlags(cmd, &o.Gradebook)
	encodingFlag(cmd, &o.Encoding)
	seed := flags.Uint64("seed", 0, "use seed `N`, not the course file's")
	flags.IntVar(&o.Jobs, "jobs", 0, "grade `N` students at once (default one for each core)")
	flags.BoolVar(&o.One, "one", false, "treat SUBMISSIONS as one student's work")
	flags.StringVar(&shard, "shard", "", "grade only part `I/N` of the class, for hanpan merge")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		o.Submissions, o.MoreSubmissions = args[0], args[1:]
		if flags.Changed("seed") {
			o.Seed = seed
		}
		if flags.Changed("jobs") && o.Jobs < 1 {
			return usageError(cmd, fmt.Errorf("--jobs is %d, and must be 1 or more", o.Jobs))
		}
		if flags.Changed("shard") {
			if o.Shard, err = grade.ParseShard(shard); err != nil {
				return usageError(cmd, err)
			}
		}
		spareMemory()
		meter := a.newMeter("{done} of {total} submissions")
		o.GoBuild, o.Progress = a.checkerOptions().GoBuild, meter.show
		o.Status = func(text string) {
			meter.clear()
			a.say(text)
		}
		if cmd.Flags().Changed(languageFlag) {
			o.Language = a.course.Language
		}
		summary, err := grade.Run(cmd.Context(), o)
		meter.clear()
		switch {
		case err == nil:
			return a.printSummary(summary, o.Out, o.Gradebook, shard)
		case cmd.Context().Err() != nil:
			a.say("Stopped. Run the same command to go on from here.")
			return cmd.Context().Err()
		case errors.Is(err, grade.ErrNoChecker):
			return fault(err)
		}
		return err
	}
	return cmd
}

// spareMemory makes Go collect garbage early in a large class, rather than double its heap.
func spareMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(400 << 20)
	}
}

func gradebookFlags(cmd *cobra.Command, book *grade.Gradebook) {
	cmd.Flags().StringVar(&book.Path, "gradebook", "", "fill in a copy of your Canvas, Moodle or Blackboard sheet `FILE` (CSV or .xlsx)")
	cmd.Flags().StringVar(&book.Column, "column", "", "the sheet's column `NAME`, if it has several")
}

func encodingFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "encoding", "", "read sheets and file names that are not Unicode as `NAME`, such as CP949")
}

// printSummary returns a fault if the checker failed on anyone.
func (a *app) printSummary(s *grade.Summary, out string, book grade.Gradebook, shard string) error {
	line := func(format string, args ...any) { a.println(printable(fmt.Sprintf(format, args...))) }
	line("Graded %d of %d students (read as: %s).", s.Graded, s.Graded+s.Missing+s.Unreadable+s.Faults, s.Platform)
	if s.Graded > 0 {
		line("The mean is %g out of %g.", s.Mean, s.MaxPoints)
	}
	if s.Reused > 0 {
		line("The results of %d still held from an earlier run.", s.Reused)
	}
	line("Protection: %s.", s.Protection)

	a.printProblemsAndChanges(s)
	notes := s.Notes
	if len(s.Unstarted) > 0 && s.Graded > 0 && shard == "" {
		notes = append(notes, fmt.Sprintf("the total counts lessons that nobody has started (%d, from %s on); --lessons or a course file picks what counts", len(s.Unstarted), s.Unstarted[0]))
	}
	if s.Seed == grade.DefaultSeed {
		notes = append(notes, "students can use this seed too; for a private one: hanpan course-file")
	}
	a.printNotes(notes)

	fmt.Fprintln(a.out)
	switch {
	case shard != "":
		line("Shard %s is in %s. When all are done: hanpan merge DIR... --out marks", shard, out)
	case book.Path != "" && s.Faults == 0:
		line("Read %s, and upload %s.", filepath.Join(out, "report.html"), filepath.Join(out, s.Gradebook))
	default:
		line("Read %s. The marks are in %s.", filepath.Join(out, "report.html"), filepath.Join(out, "grades.csv"))
	}
	if s.Faults > 0 {
		return fault(fmt.Errorf("the checker failed on %d of the students, whose marks are blank; grade again to retry them", s.Faults))
	}
	for _, upload := range s.Uploads {
		line("  %s", upload)
	}
	return nil
}

func (a *app) printProblemsAndChanges(s *grade.Summary) {
	if len(s.Problems) > 0 {
		fmt.Fprintln(a.out, "\nTo look at:")
		for _, p := range s.Problems {
			a.println(printable(fmt.Sprintf("  %s: %s", p.Student, p.Cause)))
		}
	}
	if len(s.Changes) > 0 {
		fmt.Fprintln(a.out, "\nMarks that changed since the last run:")
	}
	for _, c := range s.Changes {
		text := fmt.Sprintf("  %s: %s, was %s", c.Student, markOrBlank(c.After), markOrBlank(c.Before))
		if len(c.Lessons) > 0 {
			text += " (" + strings.Join(c.Lessons, ", ") + ")"
		}
		a.println(printable(text))
	}
}

func (a *app) printNotes(notes []string) {
	if len(notes) > 0 {
		fmt.Fprintln(a.out, "\nNotes:")
	}
	for _, note := range notes {
		a.println(printable("  " + note))
	}
}

func markOrBlank(points *float64) string {
	if points == nil {
		return "blank"
	}
	return fmt.Sprintf("%g", *points)
}

// printable keeps a student's file name from commanding the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
}
