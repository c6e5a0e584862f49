// Package pictures draws the lessons' figures while they grow.
//
//	if f, ok := figures.For(lesson.ID); ok {
//		pictures.Open(app, f, games.NewSeed())
//	}
package pictures

import (
	"math"
	"time"

	"hanpan/internal/app/figures"
	"hanpan/internal/course"
	"hanpan/internal/games"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// screen plays a figure's frames.
type screen struct {
	app    *shell.App
	figure figures.Figure
	seed   uint64
	frames *frames

	// frame is nil until the first has been worked out. It is number at, and
	// wanted is ahead of that while a key's frame is on its way.
	frame      figures.Frame
	at, wanted int
	last       bool

	paused bool
	speed  float64
	// cancel drops the frame that is on its way.
	cancel func()
}

// Open shows a figure, which starts to grow at once. Esc closes it.
func Open(app *shell.App, f figures.Figure, seed uint64) {
	s := newScreen(app, f, seed)
	app.Push(s)
	s.fetch(0, 0)
}

func newScreen(app *shell.App, f figures.Figure, seed uint64) *screen {
	return &screen{app: app, figure: f, seed: seed, frames: newFrames(f, seed), speed: 1, cancel: func() {}}
}

// fetch shows frame i after a pause. The timer's goroutine works it out, so that no key has to wait.
func (s *screen) fetch(i int, pause time.Duration) {
	s.cancel()
	source, dropped := s.frames, false
	stop := s.app.After(pause, func() {
		frame, at, last, err := source.get(i)
		s.app.Post(func() {
			switch {
			case dropped:
			case err != nil:
				s.app.AlertError("The picture cannot go on", err)
			default:
				s.frame, s.at, s.wanted, s.last = frame, at, at, last
				s.goOn()
			}
		})
	})
	s.cancel = func() { dropped = true; stop() }
}

// goOn sends for the next frame, if the picture is playing.
func (s *screen) goOn() {
	switch {
	case s.frame == nil || s.wanted != s.at:
	case s.paused || s.last:
		s.cancel()
	default:
		_, hold := lookOf(s.frame)
		s.fetch(s.at+1, time.Duration(float64(hold)/s.speed))
	}
}

func (s *screen) jump(to int, paused bool) {
	s.paused, s.wanted = paused, max(to, 0)
	s.fetch(s.wanted, 0)
}

func (s *screen) again() { s.jump(0, false) }

func (s *screen) toggle() {
	if s.last {
		s.again()
		return
	}
	s.paused = !s.paused
	s.goOn()
}

func (s *screen) reseed() {
	s.frames.close()
	s.seed = games.NewSeed()
	s.frames, s.frame = newFrames(s.figure, s.seed), nil
	s.again()
}

func (s *screen) showSource() {
	s.paused = true
	s.goOn()
	s.app.ShowSource(table.Rule{Lesson: s.figure.Lesson, Func: s.figure.Func})
}

// Close stops the picture.
func (s *screen) Close() error {
	s.cancel()
	s.frames.close()
	return nil
}

// Keys implements shell.Screen.
func (s *screen) Keys() []table.Key {
	toggle := lang.Message("pause")
	if s.paused || s.last {
		toggle = "play{#a picture}"
	}
	step := func(by int) func() { return func() { s.jump(s.wanted+by, true) } }
	speed := func(by float64) func() { return func() { s.speed = min(max(s.speed*by, 0.25), 16); s.goOn() } }
	end := func() { s.jump(math.MaxInt32, true) }
	return []table.Key{
		{Name: table.Space, Help: toggle, Do: s.toggle},
		{Name: table.Left, Help: "step", Do: step(-1)},
		{Name: table.Right, Help: "step", Do: step(1)},
		{Name: table.Up, Help: "speed", Do: speed(2)},
		{Name: table.Down, Help: "speed", Do: speed(0.5)},
		{Name: "1", Help: "start again", Do: s.again},
		{Name: "2", Help: "end", Do: end},
		{Name: "3", Help: "new seed", Do: s.reseed},
		{Name: "4", Help: "code", Do: s.showSource},
		{Name: table.Enter, Do: s.toggle},
		{Name: table.PageUp, Do: step(-1)},
		{Name: table.PageDown, Do: step(1)},
		{Name: shell.WheelUp, Do: step(-1)},
		{Name: shell.WheelDown, Do: step(1)},
		{Name: "+", Do: speed(2)},
		{Name: "-", Do: speed(0.5)},
		{Name: table.Home, Do: s.again},
		{Name: table.End, Do: end},
		{Name: "c", Do: s.showSource},
		{Name: table.Esc, Do: s.app.Pop},
		{Name: "q", Do: s.app.Pop},
	}
}

// Draw implements shell.Screen.
func (s *screen) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	details := lang.Text("Lesson {lesson} · seed {seed} · speed ×{speed:g}", course.ShortOf(s.figure.Lesson), s.seed, s.speed)
	switch {
	case s.last:
		details = lang.Text("Lesson {lesson} · seed {seed} · finished", course.ShortOf(s.figure.Lesson), s.seed)
	case s.paused:
		details = lang.Text("Lesson {lesson} · seed {seed} · paused", course.ShortOf(s.figure.Lesson), s.seed)
	}
	shell.TitleBar(c, s.figure.Title.String(), details, []table.Key{{Name: table.Esc, Help: "back", Do: s.app.Pop}})
	c.Center(1, s.figure.Question.String(), c.Theme.Accent)
	if s.frame == nil {
		return
	}
	draw, _ := lookOf(s.frame)
	draw(c.Sub(1, 3, c.W-2, c.H-5))
	foot := c.Sub(0, c.H-2, c.W, 2)
	foot.Fill(c.Theme.Shade)
	for y, line := range foot.Wrap(s.frame.Caption(), 78) {
		foot.Center(y, line, c.Theme.Text.Strong())
	}
}

// lookOf returns how to draw a frame on at least 78 by 18, and how long it stays at normal speed.
func lookOf(frame figures.Frame) (draw func(paint.Canvas), hold time.Duration) {
	switch f := frame.(type) {
	case figures.Odds:
		return func(c paint.Canvas) { drawOdds(c, f) }, 200 * time.Millisecond
	case figures.Shuffles:
		return func(c paint.Canvas) { drawShuffles(c, f) }, 300 * time.Millisecond
	case figures.Chart:
		return func(c paint.Canvas) { drawChart(c, f) }, 1200 * time.Millisecond
	case figures.Edge:
		return func(c paint.Canvas) { drawEdge(c, f) }, 250 * time.Millisecond
	case figures.Chances:
		return func(c paint.Canvas) { drawChances(c, f) }, chancesHold(f)
	case figures.Searches:
		return func(c paint.Canvas) { drawSearches(c, f) }, 800 * time.Millisecond
	case figures.Rollouts:
		return func(c paint.Canvas) { drawRollouts(c, f) }, 600 * time.Millisecond
	}
	return func(c paint.Canvas) { c.Paragraph(0, frame.Text(), c.Theme.Text) }, time.Second
}
