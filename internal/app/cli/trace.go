package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"hanpan/checker"
	"hanpan/internal/app/steps"
	"hanpan/internal/lang"
	"hanpan/internal/trace"
	"hanpan/tui"
)

type traceReport struct {
	Lesson  string      `json:"lesson"`
	Call    string      `json:"call"`
	Result  string      `json:"result"`
	Want    string      `json:"want,omitempty"`
	Failure string      `json:"failure,omitempty"`
	Output  string      `json:"output,omitempty"`
	Cut     bool        `json:"cut,omitempty"`
	Steps   []traceStep `json:"steps"`
}

type traceStep struct {
	File      string            `json:"file"`
	Line      int               `json:"line"`
	Func      string            `json:"func"`
	Vars      map[string]string `json:"vars"`
	Event     string            `json:"event"`
	Depth     int               `json:"depth"`
	Goroutine int               `json:"goroutine"`
	Changed   []string          `json:"changed,omitempty"`
	Shares    []string          `json:"shares,omitempty"`
	Returned  string            `json:"returned,omitempty"`
	Printed   string            `json:"printed,omitempty"`
}

func (a *app) traceCommand() *cobra.Command {
	var e checker.Experiment
	var o tui.Options
	var asJSON, plain bool
	cmd := &cobra.Command{
		Use:   "trace [LESSON [CODE]]",
		Short: lang.Text("Step through your code as it runs"),
		Long: lang.Text(`Trace steps through CODE, or else through the call that fails the lesson's checks.
It shows each line with its variables, the calls under way and what was printed.
Given code is stepped over, and a trace is cut off after {most} steps.`, trace.MostSteps) + "\n\n" + codeHelp.String(),
		Example:           "  hanpan trace\n  hanpan trace 8 \"Sum([]int{4, 7})\"\n  hanpan trace 8 --solution --plain",
		Args:              lessonAndCode(0),
		ValidArgsFunction: a.completeLessons,
	}
	experimentFlags(cmd, &e)
	cmd.Flags().BoolVar(&asJSON, "json", false, lang.Text("print JSON"))
	cmd.Flags().BoolVar(&plain, "plain", false, lang.Text("print every step as text"))
	addLookFlags(cmd, &o)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := a.experiment(cmd.Context(), args, e, (*checker.Checker).Trace)
		switch {
		case err != nil:
			return err
		case asJSON:
			err = printJSON(a, reportOf(t))
		case plain || !a.hasScreen() || len(t.Steps) == 0:
			a.print(steps.Plain(t, a.width()-1)...)
		default:
			o.Trace, o.Checker = t, a.checkerOptions()
			err = tui.Run(cmd.Context(), o)
		}
		// To show a panic is a trace's job. Only code that never ran is its failure.
		if err == nil && len(t.Steps) == 0 {
			return failureOf(t)
		}
		return err
	}
	return cmd
}

func reportOf(t *trace.Trace) traceReport {
	r := traceReport{Lesson: t.Lesson, Call: t.Call, Result: trace.Plain(t.Result), Want: t.Want, Failure: t.Failure, Output: t.Printed, Cut: t.Cut, Steps: []traceStep{}}
	if t.Failure != "" {
		r.Result, _, _ = strings.Cut(t.Failure, "\n")
	}
	events := map[trace.Event]string{trace.Runs: "line", trace.Enters: "call", trace.Turns: "turn", trace.Returns: "return", trace.Panics: "panic", trace.Declares: "declaration"}
	printed := 0
	for _, s := range t.Steps {
		step := traceStep{
			File: s.File, Line: s.Line, Func: s.Func, Vars: map[string]string{}, Event: events[s.Event], Depth: 1,
			Goroutine: s.Goroutine, Returned: trace.Plain(s.Returned), Printed: t.Printed[printed:s.Printed],
		}
		if printed = s.Printed; s.Caller >= 0 {
			step.Depth += r.Steps[s.Caller].Depth
		}
		for _, v := range s.Vars {
			if step.Vars[v.Name], step.Shares = trace.Plain(v.Value), append(step.Shares, v.Shares...); v.Changed {
				step.Changed = append(step.Changed, v.Name)
			}
		}
		r.Steps = append(r.Steps, step)
	}
	return r
}
