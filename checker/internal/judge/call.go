package judge

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"hanpan/checker/internal/wire"
)

// Func is a probe function, with the way to show its calls and results.
type Func[In, Out any] struct {
	name string
	// solution is the probe as hanpan itself has it: linked to the solution.
	solution func(In) Out
	showCall func(In) string
	showOut  func(Out) string
}

// Call joins an exported function of a lesson's probe to the way in which a
// student would write that call.
func Call[In, Out any](probe func(In) Out, show func(In) string) Func[In, Out] {
	name := runtime.FuncForPC(reflect.ValueOf(probe).Pointer()).Name()
	return Func[In, Out]{name: name[strings.LastIndexByte(name, '.')+1:], solution: probe, showCall: show}
}

// ProgramProbe is the probe that a lesson in package main gets by itself.
const ProgramProbe = "Main"

// Program is the call that runs a lesson in package main, and returns what it
// prints. There is no solution to Compare it with.
func Program(command string) Func[struct{}, string] {
	return Func[struct{}, string]{name: ProgramProbe, showCall: func(struct{}) string { return command }}
}

// SessionProbe is the probe that a project gets by itself.
const SessionProbe = "Session"

// Sessions is the call that runs a project's program. Package referee is the way to use it.
func Sessions(show func(wire.Session) string) Func[wire.Session, wire.Played] {
	return Func[wire.Session, wire.Played]{name: SessionProbe, showCall: show}
}

// Fail ends the check as failed by the answer to this input, whichever batch that was in.
func (f Func[In, Out]) Fail(t *T, input In, failure Failure) {
	failure.Call = f.showCall(input)
	panic(&Verdict{Failure: failure, Question: f.question(f.encode([]In{input})[0])})
}

// Shown sets how results are shown.
func (f Func[In, Out]) Shown(show func(Out) string) Func[In, Out] {
	f.showOut = show
	return f
}

// Name returns the probe function's name.
func (f Func[In, Out]) Name() string { return f.name }

// Run returns the student's result for each input. If one panics, hangs or
// the like, it ends the check.
func (f Func[In, Out]) Run(t *T, inputs ...In) []Out {
	encoded := f.encode(inputs)
	results := make([]Out, len(inputs))
	for i, answer := range f.ask(t, encoded) {
		results[i] = f.decode(encoded[i], answer)
	}
	return results
}

func (f Func[In, Out]) encode(inputs []In) [][]byte {
	mustBePlain(reflect.TypeFor[In]())
	mustBePlain(reflect.TypeFor[Out]())
	encoded := make([][]byte, len(inputs))
	var buf []byte
	for i := range inputs {
		// One buffer serves many inputs; those cut from it earlier stay valid.
		buf = wire.Encode(buf[len(buf):], reflect.ValueOf(&inputs[i]).Elem())
		encoded[i] = buf[:len(buf):len(buf)]
		if cap(buf)-len(buf) < len(buf) {
			buf = make([]byte, 0, min(len(buf)*(len(inputs)-i), 1<<16))
		}
	}
	return encoded
}

func (f Func[In, Out]) ask(t *T, inputs [][]byte) [][]byte {
	if len(inputs) == 0 {
		return nil
	}
	if t.peeking {
		panic(&Verdict{Failure: Failure{Call: f.call(inputs[0])}, Question: f.question(inputs[0])})
	}
	answers, at, err := t.subject.Ask(f.name, inputs)
	if err != nil {
		v := &Verdict{Err: err, Question: f.question(nil)}
		if at >= 0 {
			v.Call, v.Input = f.call(inputs[at]), inputs[at]
		}
		panic(v)
	}
	t.lastCall = func(shown string) Question {
		return f.question(inputs[max(0, slices.IndexFunc(inputs, func(input []byte) bool { return f.call(input) == shown }))])
	}
	return answers
}

func (f Func[In, Out]) question(input []byte) Question {
	return Question{Probe: f.name, Input: input, Show: func(answer []byte) string {
		out, _ := wire.Unmarshal[Out](answer) // one of another shape is shown as far as it fits
		return f.show(out)
	}}
}

func (f Func[In, Out]) decode(input, answer []byte) Out {
	out, err := wire.Unmarshal[Out](answer)
	if err != nil {
		panic(&Verdict{Failure: Failure{Call: f.call(input)}, Err: err, Question: f.question(input)})
	}
	return out
}

// own returns a fresh copy of a value that the checker encoded itself.
func own[T any](data []byte) T {
	v, err := wire.Unmarshal[T](data)
	if err != nil {
		panic(err)
	}
	return v
}

func (f Func[In, Out]) call(input []byte) string { return f.showCall(own[In](input)) }

func (f Func[In, Out]) show(out Out) (shown string) {
	if f.showOut == nil {
		return describe(reflect.ValueOf(&out).Elem())
	}
	// A wrong answer may be one that the lesson's way of showing cannot take.
	defer func() {
		if recover() != nil {
			shown = describe(reflect.ValueOf(&out).Elem())
		}
	}()
	return f.showOut(out)
}

// mustBePlain refuses a type of which a part would not travel: a check of
// that part could never fail.
func mustBePlain(t reflect.Type, outer ...reflect.Type) {
	for _, seen := range outer {
		if seen == t {
			return
		}
	}
	outer = append(outer, t)
	switch t.Kind() {
	case reflect.Map:
		mustBePlain(t.Key(), outer...)
		mustBePlain(t.Elem(), outer...)
	case reflect.Array, reflect.Slice, reflect.Pointer:
		mustBePlain(t.Elem(), outer...)
	case reflect.Struct:
		for f := range t.Fields() {
			if !f.IsExported() {
				panic(fmt.Sprintf("%v is not plain data: %v hides the field %s", outer[0], t, f.Name))
			}
			mustBePlain(f.Type, outer...)
		}
	case reflect.Interface, reflect.Func, reflect.Chan, reflect.Complex64, reflect.Complex128, reflect.UnsafePointer:
		panic(fmt.Sprintf("%v is not plain data: it holds a %v", outer[0], t))
	}
}

// panicSite returns where in a hidden test the present panic began.
func panicSite() string {
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if _, file, ok := strings.Cut(frame.File, "/internal/hidden/"); ok {
			return fmt.Sprintf(" (%s:%d)", file, frame.Line)
		}
	}
	return ""
}
