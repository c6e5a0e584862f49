package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker/grade/term"
	"hanpan/internal/atomicfile"
	"hanpan/internal/lang"
)

func (a *app) termCommand() *cobra.Command {
	o := term.Options{Curriculum: a.course}
	var newSettings string
	cmd := &cobra.Command{
		Use:   "term DIR... --out DIR",
		Short: lang.Text("Join graded assignments into final grades"),
		Long: `Term joins the folders that hanpan grade or merge wrote, on the student number, into
term.csv, term.xlsx and term.html. Give them in the order of the term; it never changes them.

Without settings, a total is the sum of the marks, and missing work counts as 0.
For weights, dropping the lowest and excuses, have it write a file of settings, and edit that.
It never joins two students on a guess: it keeps them apart, and says what to do.`,
		Example: `  hanpan term week1 week2 week3 --out term
  hanpan term week1 week2 week3 --write-settings term.toml
  hanpan term week1 week2 week3 --out term --settings term.toml --gradebook export.csv --column Labs`,
		Args: arguments(1, math.MaxInt, "name each assignment's folder, as in: hanpan term week1 week2 --out term"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Out, "out", "", "write the term's files to `DIR`")
	flags.StringVar(&o.Settings, "settings", "", "take weights, drops and excuses from `FILE`")
	flags.StringVar(&newSettings, "write-settings", "", "write a new `FILE` of settings for these folders; - prints it")
	flags.StringVar(&o.Roster, "roster", "", "link ids to student numbers, and add sections, from the CSV or .xlsx `FILE`")
	gradebookFlags(cmd, &o.Gradebook)
	encodingFlag(cmd, &o.Encoding)
	cmd.RunE = func(cmd *cobra.Command, folders []string) error {
		o.Folders = folders
		spareMemory()
		if newSettings != "" && o.Settings != "" {
			return usageError(cmd, errors.New("give --write-settings for a new file, or --settings to use one, but not both"))
		}
		if newSettings != "" {
			if err := a.writeTermSettings(o, newSettings); err != nil || o.Out == "" || newSettings == "-" {
				return err
			}
			o.Settings = newSettings
		}
		summary, err := term.Run(o)
		if err == nil {
			a.printTerm(summary, o)
		}
		return err
	}
	return cmd
}

func (a *app) writeTermSettings(o term.Options, path string) error {
	if _, err := os.Lstat(path); err == nil && path != "-" {
		return fmt.Errorf("%s already exists, and was left as it is. To use it, give --settings %[1]s; or choose another name", path)
	}
	text, err := term.NewSettings(o)
	if err != nil {
		return err
	}
	if path == "-" {
		_, err := a.out.Write(text)
		return err
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), atomicfile.Write(path, text)); err != nil {
		return err
	}
	a.printf("Wrote %s. Edit it, and give it to hanpan term with --settings %[1]s\n", path)
	return nil
}

func (a *app) printTerm(s *term.Summary, o term.Options) {
	line := func(format string, args ...any) { a.println(printable(fmt.Sprintf(format, args...))) }
	line("Joined %s.", strings.Join(s.Assignments, ", "))
	line("Students: %d. Falling behind: %d. Totals that are not final: %d. The mean is %g%%.", s.Students, s.Behind, s.Unsettled, s.MeanPercent)

	const mostProblems, mostStudents = 25, 8
	if len(s.Problems) > 0 {
		a.println("\nTo look at:")
	}
	for _, p := range s.Problems[:min(len(s.Problems), mostProblems)] {
		switch who := strings.Join(p.Students[:min(len(p.Students), mostStudents)], "; "); {
		case len(p.Students) == 0:
			line("  %s", p.Text)
			continue
		case len(p.Students) > mostStudents:
			line("  %s; and %d more", who, len(p.Students)-mostStudents)
		default:
			line("  %s", who)
		}
		line("    %s", p.Text)
	}
	if more := len(s.Problems) - mostProblems; more > 0 {
		line("  The other %d are in term.html.", more)
	}
	notes := s.Notes
	if o.Settings == "" {
		notes = append(notes, "with no --settings, each assignment is worth its points; for weights, drops and excuses, give --write-settings term.toml")
	}
	if len(notes) > 0 {
		a.println("\nNotes:")
	}
	for _, note := range notes {
		line("  %s", note)
	}
	a.println("")
	if page := filepath.Join(o.Out, "term.html"); s.Gradebook != "" {
		line("Read %s, and upload %s.", page, filepath.Join(o.Out, s.Gradebook))
	} else {
		line("Read %s. The totals are in %s and %s.", page, filepath.Join(o.Out, "term.csv"), filepath.Join(o.Out, "term.xlsx"))
	}
}
