// Package tracer runs a failing call, or code that a student types, and tells what it did.
// It decides no verdict.
package tracer

import (
	"context"
	"slices"
	"strings"
	"time"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/snippet"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
)

// grace is how long typed code may go on after its last step.
const grace = 300 * time.Millisecond

// subject is a unit that is built to report what it does.
type subject struct {
	build.Unit
	typed *typed
	// steps is set if it reports them.
	steps bool

	sites   []site
	names   names
	sources map[string]string
}

func (s *subject) unit() build.Unit {
	unit := s.Unit
	unit.Rewrite = s.rewrite
	return unit
}

// rewrite leaves code that does not compile as it is, for the compiler to explain.
func (s *subject) rewrite(files []source.File, check syntax.Checker) []source.File {
	s.sites, s.sources = nil, map[string]string{}
	p := check(files)
	if p == nil {
		return files
	}
	s.names = namesFor(p.Own, s.Lesson.ID)
	if s.typed != nil {
		if files = s.typed.showValues(files, p); s.steps {
			p = check(files)
		}
	}
	if !s.steps || p == nil || p.Errors != nil {
		return files
	}
	files, asInStarter := slices.Clone(files), syntax.AsIn(s.Lesson.Starter())
	for i, f := range p.Files {
		in := &instrumenter{Package: p, file: f, path: s.Lesson.Dir() + "/" + f.Name, line: f.Line, sites: &s.sites}
		text, isTyped := string(s.Files[i].Data), f.Name == typedName
		if isTyped {
			in.path, in.line, text = trace.TypedFile, s.typed.line(f), s.typed.code
		}
		for _, d := range syntax.Decls(f) {
			if _, given := asInStarter(d); isTyped && s.typed.hasSteps() || !isTyped && !given {
				in.declaration(d, strings.Replace(d.Names[0], entry, lang.Text("the typed code"), 1))
			}
		}
		files[i], s.sources[in.path] = in.apply(), text
	}
	return files
}

// Code is typed, or an example from a lesson's text.
type Code struct {
	Text string
	// Exact runs it as it stands. Otherwise each expression is shown, and a variable may go unused.
	Exact bool
	// Alone runs it with the standard packages only, and none of the lesson.
	Alone bool
	// Steps has it traced.
	Steps bool
}

// Run runs code on a unit.
func Run(ctx context.Context, r *runner.Runner, unit build.Unit, code Code, seed uint64) (*trace.Trace, error) {
	text := code.Text
	// A declaration needs its line to itself.
	if apart := strings.ReplaceAll(text, "}; ", "}\n"); snippet.New(text).Err != nil && snippet.New(apart).Err == nil {
		text = apart
	}
	if code.Steps && !strings.Contains(text, "\n") {
		text = strings.TrimSpace(string(syntax.Format(source.File{Data: []byte(text + "\n")}).Data)) // a line for each statement
	}
	s := &subject{typed: &typed{Snippet: snippet.New(text), code: text, exact: code.Exact, alone: code.Alone}, steps: code.Steps}
	var err error
	if s.Unit, err = s.typed.join(unit, seed); err != nil {
		return nil, err
	}
	session, err := r.Load(ctx, []build.Unit{s.unit()}, seed)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	call := &runner.Trial{Verdict: &judge.Verdict{Failure: judge.Failure{Call: code.Text}, Question: judge.Question{Probe: typedProbe, Input: wire.Marshal(struct{}{})}}}
	t, err := s.record(ctx, session, 0, call, grace)
	if err != nil {
		return nil, err
	}
	for i := range t.Values {
		if t.Result = t.Values[i].Text; len(t.Values) <= len(s.typed.claims) {
			t.Values[i].Claimed = s.typed.claims[i]
		}
	}
	if t.Failure = s.typed.relocate(t.Failure); t.Failure != "" {
		t.Result = ""
	}
	return t, nil
}

// Play runs a project's program for one session. What was typed stands among what it printed.
func Play(ctx context.Context, r *runner.Runner, unit build.Unit, given wire.Session, steps bool) (*trace.Trace, error) {
	s := &subject{Unit: unit, steps: steps}
	session, err := r.Load(ctx, []build.Unit{s.unit()}, given.Seed)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	call := &runner.Trial{Verdict: &judge.Verdict{Question: judge.Question{Probe: judge.SessionProbe, Input: wire.Marshal(given)}}}
	return s.record(ctx, session, 0, call, time.Minute)
}

// record makes a call on unit i, which is s. wait is how long it may go on after its last step.
func (s *subject) record(ctx context.Context, session *runner.Session, i int, call *runner.Trial, wait time.Duration) (*trace.Trace, error) {
	tracing := hooks.Trace{Grace: wait, Lesson: s.Lesson.ID, Names: s.names}
	if s.steps {
		tracing.Steps = trace.MostSteps
	}
	recording, err := session.Record(ctx, i, call, tracing)
	if err != nil {
		return nil, err
	}
	t := &trace.Trace{Lesson: s.Lesson.ID, Call: userfile.Printable(call.Verdict.Call), Sources: s.sources}
	r := read(t, s.sites, recording.Output)
	switch finding := recording.Finding; {
	case r.stopped && wait == 0:
		t.Failure = lang.Text("This call does not end. The trace is cut off after {steps} steps.", trace.MostSteps)
	case r.stopped:
		t.Failure = lang.Text("The trace is cut off after {steps} steps. The code was still running long after that, and may never end.", trace.MostSteps)
	case finding != nil:
		if t.Failure, t.MayBeText = finding.Message, finding.MayBeText; finding.Status == result.Panic {
			r.endInPanic(s.place(finding))
		}
	case call.Verdict.Probe == judge.ProgramProbe:
		t.Result = call.Verdict.Show(wire.Marshal(t.Printed))
	case call.Verdict.Show != nil:
		t.Result = userfile.Printable(call.Verdict.Show(recording.Answer))
	}
	if r.stopped || recording.Finding != nil && recording.Finding.Status == result.Timeout {
		r.dropFlood()
	}
	return t, nil
}

// place returns where a finding is, as a step has it.
func (s *subject) place(finding *runner.Finding) (file string, line int) {
	if strings.HasSuffix(finding.File, typedName) {
		return trace.TypedFile, s.typed.CodeLine(finding.Line)
	}
	return finding.File, finding.Line
}
