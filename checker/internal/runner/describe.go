package runner

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/explain"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/userfile"
)

func fromProblem(p *build.Problem) *Finding {
	return &Finding{Status: result.Build, Message: userfile.Printable(p.Message), File: p.File, Line: p.Line, Cause: p.Cause, GoSaid: p.GoSaid, MayBeText: p.MayBeText}
}

func isHang(d *child.ExitError) bool { return d.Cause == child.OutOfTime || d.Cause == child.Stalled }

// Describe words how a unit's child died.
func Describe(u *build.Built, d *child.ExitError, limits child.Limits) *Finding {
	places := placesOf(u, slices.Concat(d.Stacks...))
	switch d.Cause {
	case child.OutOfTime, child.Stalled:
		return describeHang(u, d, limits, false)
	case child.OutOfMemory:
		return findingAt(result.Memory, first(places), "{code} ran out of memory: a check may use {limit} MiB",
			"Look for a loop that keeps adding to a slice, a map or a string, or for a\nsize that is far too large.", limits.Memory>>20)
	case child.Crashed:
		if why := u.Broken(d.GoSaid); why != nil {
			return fromProblem(why) // a goroutine came to a stand-in
		}
		switch d.GoSaid {
		case wire.EndlessOutput.Message:
			return findingAt(result.Timeout, first(places), endless[wire.WritesOn], loopAdvice)
		case wire.EndlessInput.Message:
			return crashAt(places, lang.Text(endless[wire.ReadsOn], explain.Place{}.Code()))
		case wire.OnlyInMain.ID():
			return crashAt(places, wire.OnlyInMain.String())
		case "stack overflow":
			places = fromRecursion(places)
		}
		return crashAt(places, d.GoSaid)
	default:
		return findingAt(result.Exit, exitIn(u), "{code} ended the whole program, with exit status {status}",
			"os.Exit and log.Fatal stop everything at once, so no result comes back.\nUse return instead.", int64(d.Status))
	}
}

// endless words the Stops of a call that would never end.
var endless = map[wire.StopKind]lang.Message{
	wire.WritesOn: "{code} writes endless output",
	wire.ReadsOn:  "{code} keeps reading after the input has ended",
}

const loopAdvice lang.Message = "Look at what should end the loop, and check that each time round brings it nearer."

func describeHang(u *build.Built, d *child.ExitError, limits child.Limits, flooded bool) *Finding {
	at, isLoop := spinningAt(u, d.Stacks)
	timeUp := lang.With("It was stopped after {time} of computing.", limits.CPU)
	switch {
	case flooded:
		return findingAt(result.Timeout, at, "{code} writes endless output, in a loop that does not end", lang.Join("\n", timeUp, loopAdvice))
	case d.Cause == child.Stalled:
		return findingAt(result.Timeout, at, "{code} waits, or sleeps, and never goes on", "Nothing in a lesson needs to wait for time to pass. Check what this is waiting for.")
	case isLoop:
		return findingAt(result.Timeout, at, "{code} seems to be in an endless loop here", lang.Join("\n", timeUp, loopAdvice))
	default:
		return findingAt(result.Timeout, at, "{code} took too long", lang.Join("\n", timeUp, "It is in an endless loop, or it does far more work than the task needs."))
	}
}

func describePanic(u *build.Built, body []byte) *Finding {
	p, _ := wire.Unmarshal[wire.Panic](body) // a garbled one is still a panic
	switch p.Kind {
	case wire.Missing:
		return fromProblem(u.Mismatch(p.Message))
	case wire.WritesOn, wire.ReadsOn:
		at, _ := spinningAt(u, [][]wire.Frame{p.Frames})
		return findingAt(result.Timeout, at, endless[p.Kind], loopAdvice)
	default:
		places := placesOf(u, p.Frames)
		if p.Outside && places == nil {
			places = []explain.Place{{}}
		}
		if p.Outside && places[0].Owner == explain.Student {
			places[0].Owner = explain.Callee
		}
		return crashAt(places, p.Message)
	}
}

// fromRecursion drops the calls that merely happened to fill the stack, up to
// the first of those that repeat all the way down.
func fromRecursion(places []explain.Place) []explain.Place {
	for i, place := range places {
		if slices.ContainsFunc(places[max(i+1, len(places)/2):], sameLine(place)) {
			return places[i:]
		}
	}
	return places
}

func sameLine(p explain.Place) func(explain.Place) bool {
	return func(q explain.Place) bool { return p.File == q.File && p.Line == q.Line }
}

func crashAt(places []explain.Place, goSaid string) *Finding {
	at := first(places)
	goSaid = strings.ToValidUTF8(goSaid[:min(len(goSaid), 500)], "?")
	message := explain.Panic(at, goSaid)
	var callers []string
	for _, place := range places {
		caller := fmt.Sprintf("%s:%d", place.File, place.Line)
		if !sameLine(at)(place) && !slices.Contains(callers, caller) && len(callers) < 3 {
			callers = append(callers, caller)
			message += "\n" + lang.Text("Called from {place}", caller)
		}
	}
	return &Finding{Status: result.Panic, Message: userfile.Printable(message), File: at.File, Line: at.Line, GoSaid: goSaid}
}

// findingAt fills the first hole of what with whose code it is, and the others with numbers.
func findingAt(status result.CheckStatus, at explain.Place, what, advice lang.Message, numbers ...int64) *Finding {
	values := []any{at.Code()}
	for _, n := range numbers {
		values = append(values, n)
	}
	what, advice = lang.With(what, values...), at.Advice(what, advice)
	initial, size := utf8.DecodeRuneInString(what.String())
	message := lang.Text("{what}.\n\n{advice}", string(unicode.ToTitle(initial))+what.String()[size:], advice)
	if at.File != "" {
		message = fmt.Sprintf("%s:%d: %s\n\n%s\n\n%s", at.File, at.Line, what, explain.Excerpt(at), advice)
	}
	return &Finding{Status: status, Message: userfile.Printable(message), File: at.File, Line: at.Line}
}

func placesOf(u *build.Built, frames []wire.Frame) []explain.Place {
	var places []explain.Place
	for _, frame := range frames {
		if place, ok := u.Locate(frame); ok {
			if place.Line == 1 {
				place.Line = emptyLoopIn(place, frame.Func)
			}
			places = append(places, place)
		}
	}
	return places
}

func first(places []explain.Place) explain.Place {
	if len(places) == 0 {
		return explain.Place{}
	}
	return places[0]
}

// exitIn returns the line that exits, if only one can have.
func exitIn(u *build.Built) explain.Place {
	var places []explain.Place
	for _, f := range u.Files {
		for i, line := range bytes.Split(f.Data, []byte("\n")) {
			if bytes.Contains(line, []byte("os.Exit(")) || bytes.Contains(line, []byte("log.Fatal")) {
				places = append(places, explain.Place{File: u.Lesson.Dir() + "/" + f.Name, Line: i + 1, Source: f.Data})
			}
		}
	}
	if len(places) > 1 {
		return explain.Place{}
	}
	return first(places)
}
