// Package judge is the language of the hidden tests. They run in the checker,
// and reach a student's code only by asking its probe. See docs/course-lessons.md.
package judge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"hanpan/internal/lang"
)

// Check is one hidden test.
type Check struct {
	Task int
	// ID is unique in its lesson, and never changes.
	ID string
	// Name is the rule that it tests, for people to read.
	Name lang.Message
	// Stream chooses, with the seed, the check's random numbers. If it is 0, the ID does.
	Stream uint64
	// Private is set for an instructor's own cases.
	Private bool

	run func(*T)
	// only, if set, is the one input to ask about.
	only []byte
	// prepare does the work that needs no student, if there is any.
	prepare func(source rand.PCG)
	// The rest serves private cases.
	probe      string
	rank       int
	withInputs func(inputs []json.RawMessage) (Check, error)
	sample     func(source rand.PCG) json.RawMessage
}

// Custom returns a check that passes unless run calls Fail.
func Custom(task int, id string, name lang.Message, run func(*T)) Check {
	return Check{Task: task, ID: id, Name: name, run: run}
}

// Subject is the code under test.
type Subject interface {
	// Ask returns the probe's answer to each input. If it cannot, it returns
	// an error and the input at fault, or -1 if that is not known.
	Ask(probe string, inputs [][]byte) (answers [][]byte, at int, err error)
}

// T is one run of one check.
type T struct {
	// Rand depends only on the seed and the check's stream.
	Rand *rand.Rand

	seed    uint64
	source  rand.PCG
	subject Subject
	only    []byte
	// peeking ends the check at its first question, unasked.
	peeking bool
	// lastCall finds, in the latest batch, the call that a failure shows.
	lastCall func(shown string) Question
}

// Verdict is why a check did not pass.
type Verdict struct {
	Failure
	// Err is set if there was no answer: it is the Subject's error, or wire.ErrShape.
	Err error
	// Question repeats the failing call.
	Question
}

// Question is one call of a probe.
type Question struct {
	Probe string
	// Input is nil if the call is not known.
	Input []byte
	// Show writes an answer as a failure would.
	Show func(answer []byte) string
}

// Only returns the check with one of its inputs alone. One that judges several answers together stays whole.
func (c Check) Only(input []byte) Check {
	c.only = input
	return c
}

// First returns the first call that the check would make, as a verdict with nothing but that.
func (c Check) First(subject Subject, seed uint64) (*Verdict, error) {
	return c.start(&T{subject: subject, seed: seed, peeking: true})
}

// Fail ends the check as failed.
func (t *T) Fail(f Failure) {
	v := &Verdict{Failure: f}
	if t.lastCall != nil {
		v.Question = t.lastCall(f.Call)
	}
	panic(v)
}

// Prepare does ahead of Run what needs no student, such as asking the solution.
func (c Check) Prepare(seed uint64) {
	if c.prepare != nil {
		defer func() { _ = recover() }() // Run meets the same panic, and reports it
		c.prepare(c.source(seed))
	}
}

// Run returns nil if the subject passes. An error is a fault in the check itself.
func (c Check) Run(subject Subject, seed uint64) (*Verdict, error) {
	return c.start(&T{subject: subject, seed: seed, only: c.only})
}

func (c Check) start(t *T) (verdict *Verdict, err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *Verdict:
			verdict = value
		default:
			err = fmt.Errorf("the check %s broke: %v%s", c.ID, value, panicSite())
		}
	}()
	source := c.source(t.seed)
	t.Rand, t.source = rand.New(&source), source
	c.run(t)
	return nil, nil
}

func (c Check) source(seed uint64) rand.PCG {
	hash := fnv.New64a()
	hash.Write([]byte(c.ID))
	return *rand.NewPCG(seed, cmp.Or(c.Stream, hash.Sum64()))
}
