package demo

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"hanpan/checker"
	"hanpan/internal/app/steps"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
)

// DefaultSeed is the seed that the projects' sessions are written for.
const DefaultSeed = 1

// tracedCPU is the limit of a run. Code that reports its steps is several times slower than in a check.
const tracedCPU = 10 * time.Second

// ErrWithheld is the error for code that needs a solution which has not been released.
var ErrWithheld = lang.Error("this code needs a solution that has not been released to you. To run it on your own code: hanpan try")

// Runner runs the items of demos, and remembers what they did. It is safe for concurrent use.
type Runner struct {
	Checker checker.Options
	// Dir is where to look for a student's course, whose lessons stand in for solutions that are withheld.
	Dir  string
	Seed uint64

	// turn lets one item run at a time.
	turn    sync.Mutex
	checker *checker.Checker
	done    map[string]*Run
}

// Close tidies the checker's cache.
func (r *Runner) Close() {
	r.turn.Lock()
	defer r.turn.Unlock()
	if r.checker != nil {
		r.checker.Close()
	}
}

// Run is what an item did.
type Run struct {
	// Call is what was run.
	Call string
	// Trace has the steps, and Outcome what came of them. They differ if the code went on long after its trace was cut off.
	Trace, Outcome *trace.Trace
	// Right is the solution's outcome, if a mistake was run on an example or a typed call.
	Right *trace.Trace
}

// Run runs an item. What the code does wrong is in the result, and no error.
func (d *Demo) Run(ctx context.Context, item Item) (run *Run, err error) {
	if use := checker.UseOf(d.Lesson, item.Code); !d.CanRun && (use.Own || use.Earlier) {
		return nil, ErrWithheld
	}
	r := d.runner
	r.turn.Lock()
	defer r.turn.Unlock()
	if r.checker == nil {
		o := r.Checker
		o.Course, o.Limits.CPU = d.Lesson.Course, tracedCPU
		c, err := checker.New(ctx, o)
		if err != nil {
			return nil, err
		}
		r.checker, r.done = c, map[string]*Run{}
	}
	switch item.Kind {
	case Mistake:
		return d.runMistake(ctx, item)
	case Session:
		return d.run(ctx, checker.Experiment{Session: &item.Session})
	}
	return d.run(ctx, checker.Experiment{Code: item.Code, Exact: item.Kind == Example})
}

// runMistake takes the first call on which the mistake differs from the solution: the item's own,
// one of its task's examples, or else the first that it fails in the checks.
func (d *Demo) runMistake(ctx context.Context, item Item) (*Run, error) {
	var calls []checker.Experiment
	if item.Code != "" {
		calls = append(calls, checker.Experiment{Code: item.Code})
	}
	for _, other := range d.Items {
		if other.Slide == item.Slide && other.onSolution {
			calls = append(calls, checker.Experiment{Code: other.Code, Exact: true})
		}
	}
	for _, e := range calls {
		right, err := d.run(ctx, e)
		if err != nil {
			return nil, err
		}
		e.Mistake = item.Mistake.ID
		wrong, err := d.run(ctx, e)
		if err != nil {
			return nil, err
		}
		if right.Outcome.Failure == "" && md.Text(outcome(right.Outcome, 80), false) != md.Text(outcome(wrong.Outcome, 80), false) {
			return &Run{Call: wrong.Call, Trace: wrong.Trace, Outcome: wrong.Outcome, Right: right.Outcome}, nil
		}
	}
	return d.run(ctx, checker.Experiment{Mistake: item.Mistake.ID})
}

// outcome leaves out what an example claims.
func outcome(t *trace.Trace, width int) []md.Line {
	bare := *t
	bare.Values = slices.Clone(t.Values)
	for i := range bare.Values {
		bare.Values[i].Claimed = ""
	}
	return steps.Outcome(&bare, width)
}

func (d *Demo) run(ctx context.Context, e checker.Experiment) (*Run, error) {
	r := d.runner
	key := fmt.Sprintf("%s %q %v %s %q", d.Lesson.ID, e.Code, e.Exact, e.Mistake, e.Session)
	if run := r.done[key]; run != nil {
		return run, nil
	}
	e.Lesson, e.Work, e.Seed, e.Solution, e.Alone = d.Lesson.ID, d.work, r.Seed, d.CanRun, !d.CanRun
	t, err := r.checker.Trace(ctx, e)
	if err != nil {
		return nil, err
	}
	run := &Run{Call: t.Call, Trace: t, Outcome: t}
	if e.Session != nil {
		run.Call = d.commandOf(*e.Session)
	}
	if t.Cut && t.Failure != "" && e.Code != "" {
		if run.Outcome, err = r.checker.Try(ctx, e); err != nil {
			return nil, err
		}
	}
	// A run that was cancelled may look like one that failed.
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r.done[key] = run
	return run, nil
}
