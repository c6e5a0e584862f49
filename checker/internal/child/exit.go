package child

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"

	"hanpan/checker/internal/sandbox"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Cause is what ended a child.
type Cause int

// Crashed is a panic or a fatal error of the Go runtime.
const (
	Exited Cause = iota
	Crashed
	OutOfTime
	Stalled
	OutOfMemory
)

// ExitError is the end of a child that its own code brought about.
type ExitError struct {
	Cause Cause
	// Status is the exit status, if it Exited.
	Status int
	// GoSaid is the runtime's message, if it Crashed.
	GoSaid string
	// Stacks holds the student's frames, innermost first: of the crash, or of
	// each look that the watchdog took.
	Stacks [][]wire.Frame
	// Printed is the output before the runtime's.
	Printed string
}

func (e *ExitError) Error() string {
	return fmt.Sprintf("the child ended (cause %d, status %d) %s", e.Cause, e.Status, e.GoSaid)
}

var crashMarks = []string{"runtime: goroutine stack exceeds", "runtime: out of memory", "runtime: VirtualAlloc", "runtime/cgo:", "runtime: failed to create new OS thread", "fatal error: ", "panic: ", "SIGSEGV: "}

// CrashAt returns where the runtime's report of a crash starts in output, or -1.
func CrashAt(output string) int {
	first := -1
	for _, mark := range crashMarks {
		if i := strings.Index(output, mark); i >= 0 && (first < 0 || i < first) {
			first = i
		}
	}
	return first
}

// ClassifyExit works out why a process ended. The error is an *ExitError, unless
// something outside killed it, for which no student may be blamed.
func ClassifyExit(breach sandbox.Breach, state *os.ProcessState, output string) error {
	if printed, samples, overran := strings.Cut(output, wire.SampleMark); overran {
		e := &ExitError{Cause: OutOfTime, Printed: printed}
		for sample := range strings.SplitSeq(samples, wire.SampleMark) {
			e.Stacks = append(e.Stacks, framesIn(sample))
		}
		return e
	}
	e := &ExitError{Printed: output, Status: state.ExitCode()}
	signal, _ := state.Sys().(syscall.WaitStatus)
	switch at := CrashAt(output); {
	case breach == sandbox.CPU:
		e.Cause = OutOfTime
	case breach == sandbox.Idle:
		e.Cause = Stalled
	case breach == sandbox.Memory, signal.Signaled() && signal.Signal() == syscall.SIGSEGV:
		e.Cause = OutOfMemory
	case signal.Signaled() && signal.Signal() == syscall.SIGPIPE:
		e.Cause = Exited // whoever read its output has had enough
	case signal.Signaled():
		return lang.Error("the code under test was stopped from outside ({state}); run the check again", state)
	case at >= 0 && e.Status == 2:
		e.Printed = output[:at]
		e.readCrash(output[at:])
	}
	return e
}

func (e *ExitError) readCrash(report string) {
	e.Cause, e.Stacks = Crashed, [][]wire.Frame{framesIn(report)}
	heading, _, _ := strings.Cut(report, "\n\n")
	e.GoSaid, _, _ = strings.Cut(heading, "\n")
	for _, mark := range []string{"fatal error: ", "panic: "} {
		if _, after, ok := strings.Cut(heading, mark); ok {
			e.GoSaid, _, _ = strings.Cut(after, "\n")
		}
	}
	// A WaitGroup passes a panic on, and the runtime remarks on that.
	e.GoSaid = strings.TrimSuffix(e.GoSaid, " [recovered, repanicked]")
	// The runtime has many ways to say that it was refused memory.
	for _, sign := range []string{"out of memory", "cannot allocate memory", "failed to create new OS thread", "SIGSEGV: "} {
		if !strings.HasPrefix(heading, "panic: ") && strings.Contains(heading, sign) {
			e.Cause = OutOfMemory
		}
	}
}

// framesIn returns the student's frames in the most telling goroutine of a
// trace: one that runs, or else the first that has any.
func framesIn(trace string) []wire.Frame {
	var first []wire.Frame
	for goroutine := range strings.SplitSeq(trace, "\n\n") {
		var frames []wire.Frame
		function := ""
		for line := range strings.Lines(goroutine) {
			if call := strings.LastIndexByte(line, '('); call > 0 {
				function = line[strings.LastIndexByte(line[:call], '.')+1 : call]
			}
			if rest, ok := strings.CutPrefix(line, "\t"+wire.WorkPath); ok {
				file, position, _ := strings.Cut(rest, ":")
				digits, _, _ := strings.Cut(strings.TrimSpace(position), " ")
				number, _ := strconv.Atoi(digits)
				frames = append(frames, wire.Frame{File: wire.WorkPath + file, Line: number, Func: function})
			}
		}
		if frames != nil && strings.Contains(goroutine, "[runn") {
			return frames
		}
		if first == nil {
			first = frames
		}
	}
	return first
}
