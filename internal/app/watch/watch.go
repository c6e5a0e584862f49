// Package watch checks a lesson at every save. It draws nothing: the launcher
// and the plain mode both show its states.
package watch

import (
	"context"
	"errors"
	"io"
	"sync"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/workspace"
)

// State is all that there is to show of a lesson.
type State struct {
	Lesson *course.Lesson
	// Checking is set from a save to its verdict. Result is then the one before. Its causes follow a little later.
	Checking bool
	Result   *checker.LessonResult
	// Verdicts counts the checks that have ended, with a Result or with Err.
	Verdicts int
	// Advice follows a pass a little later.
	Advice []string
	// Notice tells of slow work, or of progress that could not be saved.
	Notice string
	// Err is why the lesson could not be checked. It is never about the code.
	Err error
}

// Passed reports whether the code, as it is saved now, has passed.
func (s State) Passed() bool {
	return !s.Checking && s.Result != nil && s.Result.Status == checker.LessonPass
}

// Options configure a Watcher.
type Options struct {
	Checker checker.Options
	// NoEvents does without the system's events, as on a drive that sends none.
	NoEvents bool
}

// Watcher watches one lesson at a time. Its methods never wait for a check.
type Watcher struct {
	workspace *workspace.Workspace
	options   Options
	// One seed serves the whole run, so that a failing case holds still while it is mended.
	seed    uint64
	states  chan State
	lessons chan *course.Lesson
	stop    context.CancelFunc
	running sync.WaitGroup
	// hints belongs to the goroutine that calls Hint.
	hints map[lessonTask]int

	opening sync.Mutex
	checker *checker.Checker
}

// Start begins to watch a lesson, and checks it at once.
func Start(w *workspace.Workspace, l *course.Lesson, o Options) *Watcher {
	ctx, stop := context.WithCancel(context.Background())
	watcher := &Watcher{
		workspace: w, options: o, seed: games.NewSeed(), stop: stop, hints: map[lessonTask]int{},
		states: make(chan State, 1), lessons: make(chan *course.Lesson, 1),
	}
	watcher.running.Go(func() { watcher.loop(ctx, l) })
	return watcher
}

// States gives the latest state; a slow reader misses the ones between. Close closes it.
func (w *Watcher) States() <-chan State { return w.states }

// Open turns to a lesson and checks it, even if it is the same one.
func (w *Watcher) Open(l *course.Lesson) { replace(w.lessons, l) }

// Close stops watching, and waits until the last verdict is saved.
func (w *Watcher) Close() {
	w.stop()
	w.running.Wait()
	w.opening.Lock()
	defer w.opening.Unlock()
	if w.checker != nil {
		w.checker.Close()
	}
}

// replace sends a value in place of any that has not been read yet.
func replace[T any](latest chan T, value T) {
	for {
		select {
		case latest <- value:
			return
		default:
		}
		select {
		case <-latest:
		default:
		}
	}
}

// open returns the one checker. A failure is not kept, as Go may be installed meanwhile.
func (w *Watcher) open(ctx context.Context, progress func(string)) (*checker.Checker, error) {
	w.opening.Lock()
	defer w.opening.Unlock()
	if w.checker == nil {
		options := w.options.Checker
		options.Progress = progress
		c, err := checker.New(ctx, options)
		if err != nil {
			return nil, err
		}
		w.checker = c
	}
	return w.checker, nil
}

// Play runs a lesson's game on the student's code, until it or ctx ends.
// Whatever goes wrong is written to out.
func (w *Watcher) Play(ctx context.Context, l *course.Lesson, in io.Reader, out io.Writer) {
	say := func(text string) { _, _ = io.WriteString(out, text+"\n") }
	work, standIns, err := w.workspace.PassedWork(l.ID)
	for _, note := range w.workspace.StandInNotes(l.ID, standIns) {
		say(note)
	}
	var c *checker.Checker
	if err == nil {
		c, err = w.open(ctx, say)
	}
	if err == nil {
		err = c.Run(ctx, checker.Game{Work: work, Lesson: l.ID, Seed: games.NewSeed(), Dir: w.workspace.Root, In: in, Out: out, ErrOut: out})
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		say("\n" + err.Error())
	}
}

// AdviceFrom returns the advice, with paths that work from the current folder.
func (s State) AdviceFrom(w *workspace.Workspace) (advice []string) {
	for _, text := range s.Advice {
		advice = append(advice, verdict.Paths(text, w.FromHere))
	}
	return advice
}
