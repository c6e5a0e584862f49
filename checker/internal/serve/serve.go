// Package serve is the child's side of a check. It is compiled from source
// together with a student's code, and never linked into hanpan itself.
package serve

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"reflect"
	"runtime"
	"time"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Probes maps names to functions of one plain value that return one, or a wire.Sequence.
type Probes map[string]any

// Serve answers the checker until it hangs up. It uses no goroutine and no
// timer, as either would stop the runtime from noticing a deadlock.
func Serve(units map[string]Probes) {
	probes := Probes{}
	for unit, functions := range units {
		for name, function := range functions {
			probes[unit+"."+name] = function
		}
	}
	in := bufio.NewReaderSize(requests, 1<<16)
	var unsent []byte
	for {
		pauseWatchdog()
		send(wire.Append(unsent, wire.Done, wire.Marshal(wire.Report{Dirty: dirty(), RangedOverMap: hooks.RangedOverMap(), Coverage: hooks.Covered()})))
		request, inputs := receive(in)
		unsent = answer(probes[request.Probe], request, inputs)
	}
}

func send(data []byte) {
	if _, err := answers.Write(data); err != nil {
		os.Exit(0)
	}
}

func receive(in *bufio.Reader) (wire.Request, [][]byte) {
	next := func() []byte {
		_, body, err := wire.Read(in, math.MaxInt32)
		if err != nil {
			os.Exit(0)
		}
		return body
	}
	request, _ := wire.Unmarshal[wire.Request](next()) // the checker wrote it
	inputs := make([][]byte, request.Count)
	for i := range inputs {
		inputs[i] = next()
	}
	return request, inputs
}

func answer(probe any, request wire.Request, inputs [][]byte) (unsent []byte) {
	hooks.SetMapOrder(request.MapOrder)
	hooks.SetEdit(request.Edit)
	lang.Use(request.Words.Translate)
	reply := func(kind byte, body []byte) {
		if request.Stepwise {
			awaitGoroutines()
		}
		unsent = wire.Append(unsent, kind, body)
		if request.Stepwise || len(unsent) > 1<<15 {
			send(unsent)
			unsent = unsent[:0]
		}
	}
	if sequence, ok := probe.(func(uint64) wire.Sequence); ok {
		answerInTurn(sequence, request, inputs, reply)
		return unsent
	}
	var body []byte
	for _, input := range inputs {
		begin(request, true)
		var kind byte
		kind, body = guarded(func() []byte { return call(reflect.ValueOf(probe), input, body[:0]) })
		reply(kind, body)
	}
	return unsent
}

// begin stands before each call. One that only leads up to those that were asked for is not shown.
func begin(request wire.Request, asked bool) {
	restartWatchdog()
	hooks.BeginCall()
	os.Stdout, os.Stderr, hooks.Tracing = null, null, hooks.Trace{}
	if hooks.Loud = request.Loud && asked; hooks.Loud {
		os.Stdout, os.Stderr, hooks.Tracing = stdout, stderr, request.Trace
	}
}

// answerInTurn runs a sequence from its start, and answers from the first position on.
func answerInTurn(sequence func(uint64) wire.Sequence, request wire.Request, inputs [][]byte, reply func(byte, []byte)) {
	first, _ := wire.Unmarshal[wire.Position](inputs[0]) // the checker wrote it
	next, end := 0, first.Index+len(inputs)
	kind, body := guarded(func() []byte {
		begin(request, next >= first.Index)
		sequence(first.Seed)(func(answer []byte) bool {
			if next++; next > first.Index {
				reply(wire.Value, answer)
			}
			begin(request, next >= first.Index)
			return next < end
		})
		return nil
	})
	for range end - max(next, first.Index) {
		reply(kind, body)
		body = nil
	}
}

func guarded(run func() []byte) (kind byte, body []byte) {
	defer func() {
		if value := recover(); value != nil {
			kind, body = wire.Panicked, wire.Marshal(describe(value))
		}
	}()
	return wire.Value, run()
}

func call(probe reflect.Value, input, buf []byte) []byte {
	argument := reflect.New(probe.Type().In(0)).Elem()
	if err := wire.Decode(input, argument); err != nil {
		panic(wire.Stop{Kind: wire.Missing})
	}
	return wire.Encode(buf, probe.Call([]reflect.Value{argument})[0])
}

func describe(value any) wire.Panic {
	p := wire.Panic{Message: fmt.Sprint(value)}
	if stop, ok := value.(wire.Stop); ok {
		p.Kind = stop.Kind
	}
	var callers [48]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if startsWith(frame.File, wire.WorkPath) {
			p.Frames = append(p.Frames, wire.Frame{File: frame.File, Line: frame.Line})
		} else if p.Frames == nil && !startsWith(frame.Function, "hanpan/checker/internal/") {
			p.Outside = p.Outside || startsWith(frame.File, "hanpan/")
		}
	}
	return p
}

func startsWith(text, start string) bool {
	return len(text) >= len(start) && text[:len(start)] == start
}

// awaitGoroutines gives goroutines that a call left behind a moment to end, so that a
// panic in one is charged to that call. It reports whether they all did.
func awaitGoroutines() bool {
	for range 20 {
		if runtime.NumGoroutine() == 1 {
			return true
		}
		runtime.Gosched()
		if runtime.NumGoroutine() > 1 {
			time.Sleep(500 * time.Microsecond)
		}
	}
	return false
}

func dirty() bool {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return !awaitGoroutines() || memory.HeapAlloc > 32<<20
}
