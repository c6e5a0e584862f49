package tracer

import (
	"bufio"
	"slices"
	"strings"

	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/tracekit"
	"hanpan/checker/internal/wire"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
)

// mostPrinted is how many bytes of prints a trace keeps.
const mostPrinted = 1 << 20

// reader makes a trace of a child's output.
type reader struct {
	*trace.Trace
	sites []site
	// stopped is set if the child gave up on a call that went on too long.
	stopped bool

	printed strings.Builder
	// calls holds each call's latest step, and running each goroutine's present call.
	calls      map[int]int
	running    map[int]int
	goroutines []int
	// siteOf and references are those of each step.
	siteOf     []*site
	references [][]tracekit.Reference
}

func read(t *trace.Trace, sites []site, output string) *reader {
	r := &reader{Trace: t, sites: sites, calls: map[int]int{}, running: map[int]int{}}
	for output != "" {
		printed, rest, found := strings.Cut(output, tracekit.Mark)
		r.print(printed)
		// The code under test could have written anything here.
		kind, body, err := wire.Read(bufio.NewReaderSize(strings.NewReader(rest), 16), len(rest))
		if !found || err != nil {
			break
		}
		if report, err := wire.Unmarshal[tracekit.Report](body); err == nil {
			r.take(kind, report)
		}
		output = rest[len(wire.Append(nil, kind, nil))+len(body):]
	}
	t.Printed = r.printed.String()
	return r
}

func (r *reader) print(text string) {
	if room := mostPrinted - r.printed.Len(); room > 0 && len(text) > room {
		r.printed.WriteString(userfile.Printable(text[:room]) + runner.LeftOut.String())
	} else if room > 0 {
		r.printed.WriteString(userfile.Printable(text))
	}
}

// dropFlood keeps only the start of what code that never ends has printed.
func (r *reader) dropFlood() {
	keep := 2000
	if len(r.Steps) > 0 {
		keep = max(keep, r.Steps[len(r.Steps)-1].Printed)
	}
	if len(r.Values) > 0 {
		keep = max(keep, r.Values[len(r.Values)-1].Printed)
	}
	if len(r.Printed) > keep {
		r.Printed = strings.ToValidUTF8(r.Printed[:keep], "?") + runner.LeftOut.String()
	}
}

func (r *reader) take(kind byte, report tracekit.Report) {
	for i, value := range report.Values {
		report.Values[i] = userfile.Printable(value)
	}
	latest, isKnown := r.calls[report.Call]
	switch kind {
	case tracekit.Stepped:
		if report.Site >= 0 && report.Site < len(r.sites) && len(report.Values) == len(r.sites[report.Site].Vars) {
			r.step(report)
		}
	case tracekit.Returned, tracekit.Unwound:
		if !isKnown {
			return
		}
		if s := r.Steps[latest]; report.Values != nil {
			s.Event, s.Returned, s.Loops = trace.Returns, joined(report.Values), nil
			r.again(s, latest)
		}
		if delete(r.running, report.Goroutine); r.Steps[latest].Caller >= 0 {
			r.running[report.Goroutine] = r.Steps[r.Steps[latest].Caller].Call
		}
	case tracekit.Shown:
		r.Values = append(r.Values, trace.Value{Text: joined(report.Values), Printed: r.printed.Len()})
	case tracekit.Cut:
		r.Cut = true
	case tracekit.Stopped:
		r.stopped = true
	}
}

func joined(values []string) string { return strings.Join(values, ", ") }

func (r *reader) step(report tracekit.Report) {
	at := &r.sites[report.Site]
	s := at.Step
	s.Call, s.Caller, s.Vars = report.Call, -1, slices.Clone(s.Vars)
	if !slices.Contains(r.goroutines, report.Goroutine) {
		r.goroutines = append(r.goroutines, report.Goroutine)
	}
	s.Goroutine = slices.Index(r.goroutines, report.Goroutine) + 1
	var before trace.Step
	if latest, ok := r.calls[report.Call]; ok {
		before, s.Caller = r.Steps[latest], r.Steps[latest].Caller
	} else if caller, ok := r.running[report.Goroutine]; ok {
		s.Caller = r.calls[caller]
	}
	for i, value := range report.Values {
		old, wasThere := before.Value(s.Vars[i].Name)
		s.Vars[i].Value, s.Vars[i].Changed = value, !wasThere || old != value
	}
	r.running[report.Goroutine] = report.Call
	r.add(s, at, slices.DeleteFunc(report.References, func(ref tracekit.Reference) bool {
		return ref.Variable < 0 || ref.Variable >= len(s.Vars) || ref.Size == 0
	}))
	r.noteShares(len(r.Steps) - 1)
}

func (r *reader) add(s trace.Step, at *site, references []tracekit.Reference) {
	s.Printed, r.calls[s.Call] = r.printed.Len(), len(r.Steps)
	r.Steps, r.siteOf, r.references = append(r.Steps, s), append(r.siteOf, at), append(r.references, references)
}

// again adds a step in which nothing has changed since the step at.
func (r *reader) again(s trace.Step, at int) {
	s.Vars = slices.Clone(s.Vars)
	for i := range s.Vars {
		s.Vars[i].Changed, s.Vars[i].OfLoop = false, false
	}
	r.add(s, r.siteOf[at], r.references[at])
}

// endInPanic adds the step of a panic at a line, or else in what the last step called.
func (r *reader) endInPanic(file string, line int) {
	at := len(r.Steps) - 1
	if at < 0 || r.Cut {
		return
	}
	for i, s := range slices.Backward(r.Steps) {
		if s.File == file && s.Line <= line && line <= r.siteOf[i].lastLine && r.calls[s.Call] == i {
			s.Event, s.Line, s.Returned = trace.Panics, line, ""
			r.again(s, i)
			return
		}
	}
	if r.Steps[at].Event == trace.Returns && r.Steps[at].Caller >= 0 {
		at = r.Steps[at].Caller
	}
	if s := r.Steps[at]; s.Event != trace.Returns {
		s.Event = trace.Panics
		r.again(s, at)
	}
}
