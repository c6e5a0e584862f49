// Package callkit runs the calls of an added lesson in the child, and reports
// each with its results. calls.Probe writes the code that uses it.
package callkit

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"hanpan/checker/internal/wire"
)

// Tried is one call of try. Packs store it, so its fields and their meaning are a format.
type Tried struct {
	// Steps are the statements since the one before. The last is its own.
	Steps []Step `json:"steps"`
	// Shown is the results as a student reads them.
	Shown string `json:"shown"`
	// Results holds each plain part of the results by its path, such as 0[2].Rank.
	Results map[string]string `json:"results"`
}

// Step is a statement, with the values of its inputs in their places.
type Step struct {
	Text string `json:"text"`
	// Uses are the variables that it shows by name, and Defines those of them that it makes.
	Uses    []string `json:"uses,omitempty"`
	Defines []string `json:"defines,omitempty"`
}

// A probe names these without imports of its own.
type (
	Sequence = wire.Sequence
	Rand     = rand.Rand
)

// MostTries bounds the calls of try in one function.
const MostTries = 20_000

// Function is one of the calls' functions, ready to run.
type Function struct {
	// Lesson is a value of a type from the package under test.
	Lesson any
	Name   string
	Run    func(try func(...any), r *Rand)
}

// All returns every try. It stops at one too many.
func (f Function) All(seed uint64) (all []Tried) {
	f.each(seed, func(t Tried) bool {
		all = append(all, t)
		return len(all) <= MostTries
	})
	return all
}

// InTurn returns the tries one by one, so that the checker learns which one did not come back.
func (f Function) InTurn(seed uint64) Sequence {
	return func(yield func([]byte) bool) {
		f.each(seed, func(t Tried) bool { return yield(wire.Marshal(t)) })
	}
}

func (f Function) each(seed uint64, yield func(Tried) bool) {
	lesson, steps, current = reflect.TypeOf(f.Lesson), nil, nil
	stopped := false
	defer func() {
		if stopped {
			_ = recover()
		}
	}()
	var stream uint64
	for _, letter := range f.Name {
		stream = stream*131 + uint64(letter)
	}
	f.Run(func(results ...any) {
		finishStep()
		tried := Tried{Steps: steps, Shown: showResults(results), Results: flatten(results)}
		if steps, stopped = nil, !yield(tried); stopped {
			panic("no more is asked")
		}
	}, rand.New(rand.NewPCG(seed, stream)))
}

var (
	lesson reflect.Type
	steps  []Step
	// current is the statement under way, and inputs are its values so far, in order.
	current *Step
	inputs  []input
)

// input is a value that stands for the text of a step from one offset to another.
type input struct {
	from, to int
	text     string
}

// Begin stands before a statement.
func Begin(step Step) {
	finishStep()
	current, inputs = &step, inputs[:0]
}

func finishStep() {
	if current == nil {
		return
	}
	slices.SortFunc(inputs, func(a, b input) int { return b.from - a.from })
	for _, in := range inputs {
		current.Text = current.Text[:in.from] + in.text + current.Text[in.to:]
	}
	steps, current = append(steps, *current), nil
}

// Input stands around an expression of the statement under way.
func Input[T any](from, to int, value T) T {
	record(from, to, reflect.ValueOf(value))
	return value
}

// Receiver is Input for a variable that must stay addressable.
func Receiver[T any](from, to int, variable *T) *T {
	record(from, to, reflect.ValueOf(*variable))
	return variable
}

func record(from, to int, value reflect.Value) {
	var p printer
	if p.print(value, true, 0); p.opaque || current == nil || to > len(current.Text) {
		return
	}
	inputs = slices.DeleteFunc(inputs, func(inner input) bool { return inner.from < to && from < inner.to })
	inputs = append(inputs, input{from, to, p.String()})
}

// Fork stands around a random source that is handed to the code under test. However
// much that draws, the calls go on with the same numbers.
func Fork[T any](value T) T {
	if r, ok := any(value).(*Rand); ok {
		return any(rand.New(rand.NewPCG(r.Uint64(), 0))).(T)
	}
	return value
}
