// Package tracekit is the child's side of a trace. Package tracer puts the calls
// of it into a copy of a lesson's code. What it reports goes out among what the
// code prints, so that the two stay in order and outlast a crash.
package tracekit

import (
	"bytes"
	"os"
	"runtime"
	"strconv"
	"sync"
	"time"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
)

// Mark comes before each Report, which is a message of package wire.
const Mark = "\x00hanpan\x00"

// The kinds of Report.
const (
	// Stepped comes before a site runs.
	Stepped byte = iota + 1
	// Returned ends a call, with its results.
	Returned
	// Unwound ends a call that panics.
	Unwound
	// Shown is the values of an expression that a student has asked for.
	Shown
	// Cut comes in place of the first step too many.
	Cut
	// Stopped ends a call that has gone on too long after that.
	Stopped
)

// Report is one event.
type Report struct {
	Site, Call, Goroutine int
	Values                []string
	References            []Reference
}

// mostBytes cuts a trace of large values before its steps are used up.
const mostBytes = 16 << 20

var (
	stdout = os.Stdout

	mu                    sync.Mutex
	calls, steps, written int
	cutAt                 time.Time
)

// Call is one of a traced function. It is nil if it is not being recorded.
type Call struct{ number, goroutine int }

// Enter starts a function.
//
//go:noinline
func Enter() *Call {
	if hooks.Tracing.Steps == 0 || steps > hooks.Tracing.Steps {
		return nil
	}
	var stack [32]byte
	goroutine, _ := strconv.Atoi(string(bytes.Fields(stack[:runtime.Stack(stack[:], false)])[1])) // "goroutine 7 [running]"
	mu.Lock()
	defer mu.Unlock()
	calls++
	return &Call{calls, goroutine}
}

// At stands before each site, and reports whether Step is to be called.
//
//go:noinline
func (c *Call) At() bool {
	switch {
	case hooks.Tracing.Steps == 0:
		hooks.At(0)
	case steps <= hooks.Tracing.Steps:
		return c != nil
	default:
		if steps++; steps%1024 == 0 && time.Since(cutAt) > hooks.Tracing.Grace {
			mu.Lock()
			send(Stopped, Report{})
			os.Exit(0)
		}
	}
	return false
}

// Step reports a site with its variables. It returns false, so that it can stand before a condition.
func (c *Call) Step(site int, variables ...any) bool {
	mu.Lock()
	defer mu.Unlock()
	if !takeStep() {
		return false
	}
	r := Report{Site: site, Call: c.number, Goroutine: c.goroutine}
	for i, variable := range variables {
		v := valueOf(variable)
		_, isPlace := variable.(place)
		r.Values, r.References = append(r.Values, format(v, hooks.Tracing.Lesson)), appendReferences(r.References, i, v, isPlace)
	}
	send(Stepped, r)
	return false
}

// takeStep reports whether there is room for one more.
func takeStep() bool {
	if steps == hooks.Tracing.Steps || steps < hooks.Tracing.Steps && written > mostBytes {
		cutAt, steps = time.Now(), hooks.Tracing.Steps
		send(Cut, Report{})
	}
	steps++
	return steps <= hooks.Tracing.Steps
}

// Leave is deferred, in a function literal.
func (c *Call) Leave(results ...any) {
	mu.Lock()
	defer mu.Unlock()
	if steps > hooks.Tracing.Steps {
		return
	}
	r := Report{Call: c.number, Goroutine: c.goroutine}
	// A recover would tell too, but would change what the code does.
	if caller, _, _, ok := runtime.Caller(2); ok && runtime.FuncForPC(caller).Name() == "runtime.gopanic" {
		send(Unwound, r)
		return
	}
	if len(results) > 0 && !takeStep() {
		return
	}
	for _, result := range results {
		r.Values = append(r.Values, format(valueOf(result), hooks.Tracing.Lesson))
	}
	send(Returned, r)
}

// Show reports the values of an expression in the game's terms.
func Show(values ...any) {
	show(values, func(value any) string { return format(valueOf(value), "") })
}

// ShowAsText reports them as the lessons' examples write them.
func ShowAsText(values ...any) { show(values, asText) }

func show(values []any, write func(any) string) {
	// The String methods that this calls are no part of the trace.
	tracing := hooks.Tracing.Steps
	hooks.Tracing.Steps = 0
	var r Report
	for _, value := range values {
		r.Values = append(r.Values, write(value))
	}
	hooks.Tracing.Steps = tracing
	mu.Lock()
	defer mu.Unlock()
	send(Shown, r)
}

func send(kind byte, r Report) {
	n, _ := stdout.Write(wire.Append([]byte(Mark), kind, wire.Marshal(r))) // the checker may have hung up
	written += n
}
