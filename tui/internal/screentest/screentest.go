// Package screentest drives the real launcher on a simulated screen, with a
// clock that moves only when told. Each method returns once the launcher is idle.
package screentest

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"hanpan/internal/builtin"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/snapshot"
	"hanpan/tui/internal/table"
)

// T is the part of testing.T that a Session needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Options describes the terminal. The zero value is 80 by 24, dark and in colour.
type Options struct {
	W, H               int
	Light, Mono, ASCII bool
	// Colors is how many the terminal has; 0 means all.
	Colors int
	// Language is the tag of the course's. The caller sets that of the messages, which is the whole process's.
	Language string
	shell.Show
}

// Session is a running launcher.
type Session struct {
	App *shell.App

	t       T
	screen  screen
	clock   clock
	handled chan struct{}
	done    chan struct{}
	err     error
}

type screen struct {
	tcell.SimulationScreen
	colors int
}

func (s screen) Colors() int { return cmp.Or(s.colors, 1<<24) }

// Show skips encoding for a terminal that is not there; Get reads the cells.
func (screen) Show() {}

// Play starts a launcher at a game's table.
func Play(t T, o Options, game shell.Game) *Session {
	t.Helper()
	return Start(t, o, func(a *shell.App) error { return a.Play(o.Show, game) })
}

// Start starts a launcher with the screens that open pushes.
func Start(t T, o Options, open func(*shell.App) error) *Session {
	t.Helper()
	s := &Session{t: t, screen: screen{tcell.NewSimulationScreen("UTF-8"), o.Colors}, handled: make(chan struct{}, 1), done: make(chan struct{})}
	s.App = shell.New(shell.Config{Course: builtin.Course().In(cmp.Or(o.Language, lang.English)), Theme: paint.NewTheme(o.Light, o.Mono, o.ASCII), Screen: s.screen, After: s.clock.after})
	if o.W == 0 {
		o.W, o.H = 80, 24
	}
	if err := s.screen.Init(); err != nil {
		t.Fatalf("simulating a screen: %v", err)
	}
	s.screen.SetSize(o.W, o.H)
	s.listen()
	ctx, stop := context.WithCancel(context.Background())
	if err := open(s.App); err != nil {
		t.Fatalf("opening the launcher: %v", err)
	}
	go func() {
		defer close(s.done)
		s.err = s.App.Run(ctx)
	}()
	t.Cleanup(func() { stop(); <-s.done })
	s.App.Call(func() {})
	return s
}

// listen signals each event that the launcher takes up.
func (s *Session) listen() {
	keys := s.App.Tview.GetInputCapture()
	s.App.Tview.SetInputCapture(func(ev *tcell.EventKey) *tcell.EventKey {
		s.handled <- struct{}{}
		return keys(ev)
	})
	var last *tcell.EventMouse
	s.App.Tview.SetMouseCapture(func(ev *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
		if ev != last {
			last = ev
			s.handled <- struct{}{}
		}
		return ev, action
	})
}

func (s *Session) send(ev tcell.Event) {
	select {
	case <-s.done:
		return
	default:
	}
	s.App.Tview.QueueEvent(ev)
	select {
	case <-s.handled:
		s.App.Call(func() {})
	case <-s.done:
	}
}

// Press presses keys, named as in package table. It does not move the clock.
func (s *Session) Press(names ...string) {
	for _, name := range names {
		key, r := tcell.KeyRune, []rune(name)[0]
		if name == table.Space {
			r = ' '
		}
		for k, known := range shell.NamedKeys() {
			if known == name {
				key, r = k, 0
			}
		}
		s.send(tcell.NewEventKey(key, r, tcell.ModNone))
	}
}

// Type presses a key for each character.
func (s *Session) Type(text string) { s.Press(strings.Split(text, "")...) }

// Click clicks a cell of the screen.
func (s *Session) Click(x, y int) { s.Mouse(x, y, tcell.Button1) }

// Mouse presses and lets go of a button, or turns the wheel.
func (s *Session) Mouse(x, y int, button tcell.ButtonMask) {
	s.send(tcell.NewEventMouse(x, y, button, tcell.ModNone))
	if button == tcell.Button1 {
		s.send(tcell.NewEventMouse(x, y, tcell.ButtonNone, tcell.ModNone))
	}
}

// ClickOn clicks the first place where the screen shows text.
func (s *Session) ClickOn(text string) {
	s.t.Helper()
	s.Want(text)
	for y, line := range strings.Split(s.Text(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			s.Click(uniseg.StringWidth(before), y)
			return
		}
	}
}

// Resize changes the terminal's size.
func (s *Session) Resize(w, h int) { s.App.Post(func() { s.screen.SetSize(w, h) }) }

// Tick waits for a thinking bot and ends the present pause, so that one step
// is taken. It returns the pause's length, and false if nothing was waiting.
func (s *Session) Tick() (time.Duration, bool) {
	s.Think()
	return s.clock.fire()
}

// Think waits until no bot is thinking.
func (s *Session) Think() {
	var idle <-chan struct{}
	s.App.Call(func() { idle = s.App.Idle() })
	if idle != nil {
		select {
		case <-idle:
		case <-s.done:
		}
	}
}

// Settle ticks until the launcher waits for the person.
func (s *Session) Settle() {
	s.t.Helper()
	for range 10_000 {
		if _, ok := s.Tick(); !ok {
			return
		}
	}
	s.t.Fatalf("the game never waits for a key:\n%s", s.Text())
}

// Until ticks until the screen shows text.
func (s *Session) Until(text string) {
	s.t.Helper()
	for i := 0; !s.Has(text); i++ {
		if _, ok := s.Tick(); !ok || i > 10_000 {
			s.t.Fatalf("the screen never showed %q:\n%s", text, s.Text())
		}
	}
}

// Text returns what the screen shows.
func (s *Session) Text() string {
	var b strings.Builder
	s.App.Call(func() {
		w, h := s.screen.Size()
		for y := range h {
			for x := 0; x < w; {
				text, _, width := s.screen.Get(x, y)
				b.WriteString(text)
				x += max(width, 1)
			}
			b.WriteByte('\n')
		}
	})
	return b.String()
}

// Cut returns the texts that are drawn only in part, on any screen of the stack.
func (s *Session) Cut() (texts []string) {
	s.App.Call(func() { texts = s.App.Cut() })
	return texts
}

// Style returns the style of a cell.
func (s *Session) Style(x, y int) (style tcell.Style) {
	s.App.Call(func() { _, style, _ = s.screen.Get(x, y) })
	return style
}

// Has reports whether the screen shows text.
func (s *Session) Has(text string) bool { return strings.Contains(s.Text(), text) }

// Want fails the test unless the screen shows every text.
func (s *Session) Want(texts ...string) {
	s.t.Helper()
	screen := s.Text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			s.t.Fatalf("the screen does not show %q:\n%s", text, screen)
		}
	}
}

// WantNot fails the test if the screen shows any of the texts.
func (s *Session) WantNot(texts ...string) {
	s.t.Helper()
	screen := s.Text()
	for _, text := range texts {
		if strings.Contains(screen, text) {
			s.t.Fatalf("the screen shows %q:\n%s", text, screen)
		}
	}
}

// SavePNG writes a picture of the screen.
func (s *Session) SavePNG(path string) {
	s.t.Helper()
	var data []byte
	err := errors.New("the launcher has stopped")
	s.App.Call(func() { data, err = snapshot.PNG(s.screen) })
	if err == nil {
		err = os.WriteFile(path, data, 0o644)
	}
	if err != nil {
		s.t.Fatalf("saving %s: %v", path, err)
	}
}

// Wait waits for the launcher to end and returns its error.
func (s *Session) Wait() error {
	<-s.done
	return s.err
}
