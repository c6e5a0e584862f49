// Package talk is the launcher's screen for a lesson's demo: slides, and beside them the solution at work.
package talk

import (
	"context"
	"math"

	"hanpan/internal/app/demo"
	"hanpan/internal/course"
	"hanpan/tui/internal/pictures"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/stepper"
)

// stage is how far an item that runs has been shown.
type stage int

const (
	opening stage = iota
	stepping
	ending
)

// clickerSteps is how many steps a clicker takes one by one, before it goes to the result.
const clickerSteps = 20

// pager is the place in some text that is shown a page at a time.
type pager struct {
	page int
	// count is that of the last frame.
	count int
}

// lastPage stands for the last, however many there are.
const lastPage = math.MaxInt32

// turn reports false, and stays, if there is no page in that direction.
func (p *pager) turn(by int) bool {
	to := min(p.page, max(p.count-1, 0)) + by
	if to < 0 || to >= p.count {
		return false
	}
	p.page = to
	return true
}

// screen shows one item of a demo.
type screen struct {
	shell.Job
	app    *shell.App
	runner *demo.Runner
	demo   *demo.Demo

	// at is the place in the talk. item is what stands there, or something that was typed there.
	at   int
	item demo.Item
	// run is nil until the item has run, and steps if it took none.
	run   *demo.Run
	err   error
	steps *stepper.View
	stage stage
	pages pager

	slide      int
	slidePages pager
	// textOff gives a wide screen to the code alone, and textOn a narrow one to the text.
	textOff, textOn bool
	// wide is of the last frame: whether the text fits beside the code.
	wide bool
}

// Open shows a lesson's demo. It starts at a call or a mistake, if either is given.
func Open(app *shell.App, runner *demo.Runner, l *course.Lesson, code, mistake string) {
	s := &screen{app: app, runner: runner, demo: runner.Of(l)}
	app.Push(s)
	s.show(s.demo.Start(code, mistake))
}

// Close implements io.Closer.
func (s *screen) Close() error {
	defer s.runner.Close()
	return s.Job.Close()
}

func (s *screen) goTo(at int) { s.show(at, s.demo.Items[at]) }

func (s *screen) show(at int, item demo.Item) {
	if item.Slide != s.slide || item.Kind == demo.Text {
		s.slide, s.slidePages = item.Slide, pager{}
	}
	s.at, s.item, s.run, s.err, s.steps, s.textOn = at, item, nil, nil, nil, false
	s.setStage(opening, 0)
	switch {
	case item.Runs():
		s.start()
	case item.Kind == demo.Picture:
		s.prepareNext()
		s.openPicture(s.leave)
	default:
		s.prepareNext()
	}
}

func (s *screen) setStage(to stage, page int) { s.stage, s.pages = to, pager{page: page} }

// hasOpening is false for an example, which its slide has introduced, and for a call that has just been typed.
func (s *screen) hasOpening() bool { return s.item.Kind == demo.Mistake }

func (s *screen) start() {
	d, item := s.demo, s.item
	s.Start(s.app, func(ctx context.Context) func() {
		run, err := d.Run(ctx, item)
		return func() {
			if s.run, s.err = run, err; err == nil && len(run.Trace.Steps) > 0 {
				s.steps = stepper.NewView(s.app, run.Trace)
			}
			switch {
			case s.stage != opening || s.hasOpening():
			case s.steps == nil || item.Kind == demo.Session:
				s.setStage(ending, 0)
			default:
				s.setStage(stepping, 0)
			}
			s.prepareNext()
		}
	})
}

// prepareNext runs the next item ahead of time, so that a clicker seldom waits.
func (s *screen) prepareNext() {
	d, next := s.demo, s.neighbour(1)
	s.Start(s.app, func(ctx context.Context) func() {
		if next >= 0 && d.Items[next].Runs() {
			_, _ = d.Run(ctx, d.Items[next]) // an error comes again when the item is shown
		}
		return func() {}
	})
}

func (s *screen) openPicture(leave func(by int)) {
	pictures.OpenInTalk(s.app, s.demo.Figure, s.runner.Seed, leave)
}

// neighbour returns the item that a clicker comes to next in a direction, or -1.
func (s *screen) neighbour(by int) int {
	for at := s.at + by; at >= 0 && at < len(s.demo.Items); at += by {
		if !s.demo.Items[at].Aside {
			return at
		}
	}
	return -1
}

// leave goes to the start of the next item, or the end of the one before. Past its ends, a talk goes on in the next lesson.
func (s *screen) leave(by int) {
	to := s.neighbour(by)
	if by < 0 && s.item.Kind == demo.Typed {
		to = s.at
	}
	if to < 0 {
		l := s.demo.Neighbour(by)
		if l == nil {
			return
		}
		if s.demo, s.slide, to = s.runner.Of(l), -1, 0; by < 0 {
			to = len(s.demo.Items) - 1
		}
	}
	if s.goTo(to); by < 0 {
		s.setStage(ending, lastPage)
		if s.item.Kind == demo.Text {
			s.slidePages.page = lastPage
		}
	}
}

// move goes forward or back by the smallest amount. A clicker passes by the steps of a
// mistake and of a session, and most of those of a long trace, so that it alone can carry a talk.
func (s *screen) move(by int, clicker bool) {
	s.textOn = false
	switch {
	case s.item.Kind == demo.Text && s.slidePages.turn(by):
	case s.item.Kind != demo.Text && s.stage != stepping && s.pages.turn(by):
	case s.run == nil:
		s.leave(by)
	case s.stage == stepping:
		s.step(by, clicker)
	case s.stage == opening && by < 0, s.stage == ending && by > 0:
		s.leave(by)
	case s.steps != nil && (!clicker || s.item.Kind != demo.Mistake && s.item.Kind != demo.Session):
		s.enterSteps(by, clicker)
	default:
		s.leaveSteps(by)
	}
}

func (s *screen) lastStep(clicker bool) int {
	if last := len(s.run.Trace.Steps) - 1; !clicker || last < clickerSteps*3/2 {
		return last
	}
	return clickerSteps - 1
}

func (s *screen) enterSteps(by int, clicker bool) {
	s.setStage(stepping, 0)
	if s.steps.MoveTo(0); by < 0 && s.item.Kind != demo.Session {
		s.steps.MoveTo(s.lastStep(clicker))
	}
}

func (s *screen) step(by int, clicker bool) {
	to, last := s.steps.At()+by, len(s.run.Trace.Steps)-1
	if to < 0 || to > last || by > 0 && s.steps.At() == s.lastStep(clicker) {
		s.leaveSteps(by)
	} else {
		s.steps.MoveTo(to)
	}
}

func (s *screen) leaveSteps(by int) {
	switch {
	case by > 0:
		s.setStage(ending, 0)
	case s.hasOpening():
		s.setStage(opening, lastPage)
	default:
		s.leave(by)
	}
}

// turnSlide pages the text, and leaves the code where it is.
func (s *screen) turnSlide(by int) {
	if s.item.Kind != demo.Text && !s.showsText() {
		s.switchText()
		return
	}
	if to := s.slide + by; !s.slidePages.turn(by) && to >= 0 && to < len(s.demo.Slides) {
		for at, item := range s.demo.Items {
			if s.item.Kind == demo.Text && item.Kind == demo.Text && item.Slide == to {
				s.goTo(at)
			}
		}
		if s.slide, s.slidePages = to, (pager{}); by < 0 {
			s.slidePages.page = lastPage
		}
	}
}

func (s *screen) showsText() bool { return s.wide && !s.textOff || !s.wide && s.textOn }

func (s *screen) switchText() {
	if s.wide {
		s.textOff = !s.textOff
	} else {
		s.textOn = !s.textOn
	}
}
