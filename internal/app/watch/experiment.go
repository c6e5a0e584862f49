package watch

import (
	"context"
	"strings"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
)

// Examples returns the code of the blocks of a lesson's text that can be run.
func Examples(l *course.Lesson) (examples []string) {
	for _, fence := range md.Fences(l.Text) {
		if fence.IsExample() {
			examples = append(examples, strings.TrimSuffix(fence.Code, "\n"))
		}
	}
	return examples
}

// Try runs code on a lesson as it is saved now. exact is as in checker.Experiment.
func (w *Watcher) Try(ctx context.Context, l *course.Lesson, code string, exact bool) (*trace.Trace, error) {
	return w.experiment(ctx, checker.Experiment{Lesson: l.ID, Code: code, Exact: exact}, (*checker.Checker).Try)
}

// Trace is Try, step by step. Without code, it takes the call of the failure that is shown.
func (w *Watcher) Trace(ctx context.Context, l *course.Lesson, code string, exact bool) (*trace.Trace, error) {
	return w.experiment(ctx, checker.Experiment{Lesson: l.ID, Code: code, Exact: exact}, (*checker.Checker).Trace)
}

// TryAlone runs an experiment that needs none of the student's lessons.
func (w *Watcher) TryAlone(ctx context.Context, e checker.Experiment) (*trace.Trace, error) {
	return w.experiment(ctx, e, (*checker.Checker).Try)
}

// TraceAlone is TryAlone, step by step.
func (w *Watcher) TraceAlone(ctx context.Context, e checker.Experiment) (*trace.Trace, error) {
	return w.experiment(ctx, e, (*checker.Checker).Trace)
}

func (w *Watcher) experiment(ctx context.Context, e checker.Experiment, run func(*checker.Checker, context.Context, checker.Experiment) (*trace.Trace, error)) (*trace.Trace, error) {
	c, err := w.open(ctx, nil)
	if err != nil {
		return nil, err
	}
	if e.Work, err = w.workspace.Work(e.Lesson); err != nil && !e.Alone {
		return nil, err
	}
	e.Seed = w.seed
	t, err := run(c, ctx, e)
	if err == nil {
		t.Failure = verdict.Paths(t.Failure, w.workspace.FromHere)
	}
	return t, err
}
