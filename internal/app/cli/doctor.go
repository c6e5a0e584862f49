package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/app/watch"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/workspace"
)

// health is how a finding bears on the student's work.
type health int

const (
	healthy health = iota
	notable
	broken
)

type finding struct {
	health health
	about  lang.Message
	text   string
}

func (a *app) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "doctor",
		Short:   lang.Text("Check Go, the course's folder and the terminal"),
		Long:    lang.Text("Doctor says what is wrong and how to mend it, and changes none of your files.\nIt exits with 1 if something needs mending."),
		Example: "  hanpan doctor",
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			findings := examineGo(cmd.Context(), a.checkerOptions())
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			findings = append(findings, a.examineWorkspace()...)
			findings = append(findings, a.examineTerminal(), examineEditor(), examinePath())
			well := true
			for _, f := range findings {
				a.printFinding(f)
				well = well && f.health != broken
			}
			if !well {
				a.tell("\nMend what is marked FAIL, and then run hanpan doctor again.")
				return errNotPassed
			}
			a.tell("\nNothing needs mending.")
			return nil
		},
	}
}

func (a *app) printFinding(f finding) {
	style := map[health]md.Style{healthy: md.Good, broken: md.Bad}[f.health]
	word := map[health]lang.Message{healthy: "ok{#doctor}", notable: "note{#doctor}", broken: "FAIL{#doctor}"}[f.health]
	margin := md.Line{{Text: lang.Text("{health:-6s}", word), Style: style}, {Text: lang.Text("{about:-10s}", f.about)}}
	// Commands and paths stay whole on their lines.
	for line := range strings.Lines(strings.ReplaceAll(f.text, ". ", ".\n")) {
		a.print(append(margin, md.Span{Text: strings.TrimSpace(line)}))
		margin = md.Line{{Text: strings.Repeat(" ", margin.Width())}}
	}
}

// examineGo checks the first lesson's starter, which tries all that a student's check needs.
func examineGo(ctx context.Context, options checker.Options) []finding {
	c, err := checker.New(ctx, options)
	if err != nil {
		return []finding{{broken, lang.Literal("Go"), err.Error() + "."}}
	}
	defer c.Close()
	version, _ := c.Toolchain()
	path, _ := exec.LookPath("go") // the checker has just found it
	findings := []finding{{healthy, lang.Literal("Go"), lang.Text("{version}, at {path}", version, path)}}

	err = tryChecker(ctx, c, options.Course)
	if err != nil {
		return append(findings, finding{broken, "Checker", lang.Text("Code cannot be checked: {err}\nSet HANPAN_CACHE to a new folder in which programs may run, and which no virus scanner blocks. If that does not help, install Go again.", err)})
	}
	return append(findings, finding{healthy, "Checker", lang.Text("Code builds, runs and is judged.")})
}

// tryChecker expects of a starter what it is made to give: wrong results.
func tryChecker(ctx context.Context, c *checker.Checker, taught *course.Course) error {
	l := taught.ByID(taught.IDs()[0])
	results, err := c.Check(ctx, checker.Work{l.ID: l.Starter()}, []string{l.ID}, 1)
	if err != nil {
		return err
	}
	if failure := verdict.FirstFailure(results[0]); failure != nil && failure.Status != checker.Fail {
		return errors.New(failure.Message)
	}
	return nil
}

func (a *app) examineWorkspace() (findings []finding) {
	w, err := a.workspace()
	switch {
	case errors.Is(err, workspace.ErrNotFound):
		return []finding{{notable, "Course", err.Error()}}
	case err != nil:
		return []finding{{broken, "Course", err.Error()}}
	case w.Checkout:
		return []finding{{notable, "Course", lang.Text("This is Hanpan's own repository. For a copy to work in: hanpan init ../course")}}
	}
	for _, problem := range w.Problems() {
		findings = append(findings, finding{broken, "Course", problem})
	}
	if len(findings) == 0 {
		return []finding{{healthy, "Course", w.Root}}
	}
	return findings
}

func (a *app) examineTerminal() finding {
	const about lang.Message = "Terminal"
	if !a.hasScreen() {
		return finding{notable, about, lang.Text("The launcher cannot be drawn here. Use a terminal with TERM set, such as to xterm-256color. These work anywhere: hanpan watch --plain, hanpan play GAME --plain")}
	}
	width, height, _ := term.GetSize(int(a.out.Fd()))
	locale := strings.ToUpper(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"), "UTF-8"))
	switch {
	case runtime.GOOS != "windows" && os.Getenv("TERM") == "":
		return finding{notable, about, lang.Text("TERM is not set. Set it to your terminal's type, such as xterm-256color.")}
	case width < 80 || height < 24:
		return finding{notable, about, lang.Text("It is {width}x{height}, and the launcher needs 80x24. Enlarge the window.", width, height)}
	case runtime.GOOS != "windows" && !strings.Contains(locale, "UTF"):
		return finding{notable, about, lang.Text("The locale is not UTF-8, so the launcher draws in ASCII. For pictures, set LANG to C.UTF-8 or en_US.UTF-8, and unset LC_ALL.")}
	}
	return finding{healthy, about, lang.Text("It is {width}x{height}. If these two bars are not in line, start hanpan with --ascii.\n♠●┼한|\n12345|", width, height)}
}

func examineEditor() finding {
	editor, err := watch.FindEditor()
	if err != nil {
		return finding{notable, "Editor", lang.Text("The edit key of hanpan watch will not work: {err}.", err)}
	}
	return finding{healthy, "Editor", strings.Join(editor.Command, " ")}
}

func examinePath() finding {
	about := lang.Literal("hanpan")
	self, _ := os.Executable() // without it, the two are taken to differ
	found, err := exec.LookPath("hanpan")
	if err != nil {
		return finding{notable, about, lang.Text("It is not on your PATH, so typing hanpan will not find it. Add this folder to PATH: {self}", filepath.Dir(self))}
	}
	a, errA := os.Stat(self)
	b, errB := os.Stat(found)
	if errA != nil || errB != nil || !os.SameFile(a, b) {
		return finding{notable, about, lang.Text("Typing hanpan starts {found}, but this is {self}. Delete the older one.", found, self)}
	}
	return finding{healthy, about, lang.Text("{version}, at {path}", version(), found)}
}
