package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"hanpan/checker"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/internal/markdown"
	"hanpan/internal/userfile"
	"hanpan/internal/workspace"
)

// app is what the commands share. Results go to out, and progress to errOut.
type app struct {
	course          *course.Course
	in, out, errOut *os.File
	// dir is the value of -C.
	dir string
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// isScreen reports whether f is a terminal that takes escape codes.
func isScreen(f *os.File) bool {
	return isTerminal(f) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// width returns the columns to lay text out for.
func (a *app) width() int {
	if width, _, err := term.GetSize(int(a.out.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}

// print writes lines, in colour where that is wanted.
func (a *app) print(lines ...markdown.Line) {
	fmt.Fprint(a.out, markdown.Text(lines, os.Getenv("NO_COLOR") == "" && isScreen(a.out)))
}

// columns is the width to which prose is wrapped.
func (a *app) columns() int { return min(a.width(), 80) - 1 }

func (a *app) printMarkdown(text string) { a.print(markdown.Render(text, a.columns())...) }

// say tells of progress, or of something beside the result.
func (a *app) say(text string) { fmt.Fprintln(a.errOut, userfile.Printable(text)) }

// printf and println keep the name of a file or a student from commanding the terminal.
func (a *app) printf(format string, args ...any) {
	fmt.Fprint(a.out, userfile.Printable(fmt.Sprintf(format, args...)))
}

func (a *app) println(text string) { a.printf("%s\n", text) }

// tell is println for a message.
func (a *app) tell(m lang.Message, values ...any) { a.println(lang.Text(m, values...)) }

// printJSON writes a struct with the format's version as its first field.
func printJSON[T any](a *app, value T) error {
	var fields strings.Builder
	encoder := json.NewEncoder(&fields)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return fault(err)
	}
	_, err := fmt.Fprint(a.out, `{"version":1,`+strings.TrimPrefix(fields.String(), "{"))
	return err
}

// seedFlag adds --seed. The function that it returns gives the flag's value, or a new seed.
func seedFlag(cmd *cobra.Command, usage string) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, usage)
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return *seed
		}
		return games.NewSeed()
	}
}

// addInstalled gives a student's command the lessons and solutions that packs have brought to the workspace.
func (a *app) addInstalled(cmd *cobra.Command) {
	for cmd.HasParent() && cmd.Parent().HasParent() {
		cmd = cmd.Parent()
	}
	if cmd.GroupID == groupTeach || cmd.Name() == "init" {
		return
	}
	if w, err := a.workspace(); err == nil {
		if a.course = w.Course; w.PackErr != nil && cmd.Name() != "doctor" {
			a.say("hanpan: " + w.PackErr.Error())
		}
	}
}

func (a *app) workspace() (*workspace.Workspace, error) { return workspace.Find(a.course, a.dir) }

// lesson returns the lesson that args name, or else the current one.
func (a *app) lesson(w *workspace.Workspace, args []string) (*course.Lesson, error) {
	if len(args) > 0 {
		return a.course.Find(args[0])
	}
	l, _ := w.Current()
	return l, nil
}

// buildVariable, set to "go", makes every build go through the go command.
const buildVariable = "HANPAN_BUILD"

func (a *app) checkerOptions() checker.Options {
	return checker.Options{Course: a.course, Progress: a.say, GoBuild: os.Getenv(buildVariable) == "go"}
}

func (a *app) checker(ctx context.Context) (*checker.Checker, error) {
	c, err := checker.New(ctx, a.checkerOptions())
	return c, fault(err)
}

func (a *app) completeLessons(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var completions []cobra.Completion
	for _, l := range a.course.Lessons() {
		if strings.HasPrefix(l.ID, typed) {
			completions = append(completions, cobra.CompletionWithDesc(l.ID, l.Title))
		} else if name := course.PackageOf(l.ID); strings.HasPrefix(name, typed) {
			completions = append(completions, cobra.CompletionWithDesc(name, l.Title))
		}
	}
	return completions, cobra.ShellCompDirectiveNoFileComp
}
