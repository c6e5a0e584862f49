package practice

import (
	"context"
	"strings"

	"hanpan/checker"
	"hanpan/internal/drill"
	"hanpan/internal/trace"
)

// Run runs an experiment, as [checker.Checker.Try] does.
type Run func(context.Context, checker.Experiment) (*trace.Trace, error)

// Attempt is a drill's code with something in its gap, or a prediction.
type Attempt struct {
	Drill drill.Drill
	Right bool

	code, prediction string
	// ran is what the code did. A prediction needs no run.
	ran *trace.Trace
}

// NewAttempt takes the lines of a whole answer. The error says what to type instead.
func NewAttempt(d drill.Drill, typed []string) (*Attempt, error) {
	code, err := d.Program(typed)
	return &Attempt{Drill: d, code: code, prediction: strings.Join(typed, "\n")}, err
}

// Solved returns the drill with its own answer.
func Solved(d drill.Drill) *Attempt { return &Attempt{Drill: d, code: d.Fill(d.Answer)} }

// Unmended returns a drill of the kind mend, as it is set.
func Unmended(d drill.Drill) *Attempt { return &Attempt{Drill: d, code: d.Fill(d.Wrong)} }

// Experiment returns the attempt's code, to be run or traced.
func (a *Attempt) Experiment() checker.Experiment {
	return checker.Experiment{Lesson: a.Drill.Lesson, Code: a.code, Exact: true, Alone: true}
}

// Judge sets Right. An error is never the answer's fault.
func (a *Attempt) Judge(ctx context.Context, try Run) (err error) {
	if a.Drill.Kind == drill.Predict {
		a.Right = drill.SameWords(a.prediction, a.Drill.Output)
		return nil
	}
	if a.ran, err = try(ctx, a.Experiment()); err != nil {
		return err
	}
	a.Right = a.ran.Failure == "" && a.Drill.IsPrinted(a.ran.Printed)
	return nil
}
