// Package shell runs the launcher: a stack of screens in a tview application,
// and the screen that hosts a game's table.
package shell

import (
	"context"
	"errors"
	"image"
	"io"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// Screen is a page or a box of the launcher. Its methods run on the
// interface's goroutine. One that is an io.Closer is closed on leaving.
type Screen interface {
	// Draw paints over the screens below. The shell adds the key bar in the last row.
	Draw(c paint.Canvas)
	// Keys returns the keys that work now.
	Keys() []table.Key
}

// Config is the launcher's surroundings.
type Config struct {
	Course *course.Course
	Theme  paint.Theme
	// Screen replaces the terminal. It must have been initialised.
	Screen tcell.Screen
	// After replaces the clock. It calls f later, on any goroutine but the interface's.
	After func(d time.Duration, f func()) (cancel func())
}

// App is a launcher. Apart from Run, Post, Call and Quit, its methods belong
// to the interface's goroutine.
type App struct {
	// Tview is the application underneath.
	Tview  *tview.Application
	Course *course.Course

	screen tcell.Screen
	theme  paint.Theme
	after  func(time.Duration, func()) func()
	sheet  paint.Sheet
	stack  []Screen
	small  bool
	// clicked is the cell of the last click.
	clicked image.Point

	// tview blocks for ever on an update queued after it stops, so every
	// update holds gate for reading, and stopping waits for them.
	gate    sync.RWMutex
	stopped bool

	// thinking lets one bot think at a time, even a cancelled one.
	thinking sync.Mutex
}

// New returns a launcher with no screen yet.
func New(cfg Config) *App {
	a := &App{Tview: tview.NewApplication(), Course: cfg.Course, screen: cfg.Screen, theme: cfg.Theme, after: cfg.After}
	if a.after == nil {
		a.after = func(d time.Duration, f func()) func() {
			timer := time.AfterFunc(d, f)
			return func() { timer.Stop() }
		}
	}
	a.Tview.SetRoot(&root{Box: tview.NewBox(), app: a}, true)
	a.Tview.SetInputCapture(func(ev *tcell.EventKey) *tcell.EventKey {
		if ev.Key() == tcell.KeyCtrlC {
			a.Quit()
			return nil
		}
		return ev
	})
	return a
}

// Run shows the launcher until the person quits or ctx ends, and restores the terminal.
func (a *App) Run(ctx context.Context) (err error) {
	if a.screen == nil {
		a.screen, err = openTerminal()
	}
	if err == nil && a.translated() && !isUnicode(a.screen) {
		a.screen.Fini()
		err = errNotUnicode
	}
	if err == nil {
		a.Tview.SetScreen(terminal{a.screen}).EnableMouse(true)
		defer context.AfterFunc(ctx, func() { a.Call(a.Quit) })()
		err = a.Tview.Run()
	}
	for len(a.stack) > 0 {
		err = errors.Join(err, a.remove())
	}
	return err
}

func (a *App) translated() bool { return a.Course.Language != lang.English }

// Quit makes Run return.
func (a *App) Quit() {
	go func() {
		a.gate.Lock()
		defer a.gate.Unlock()
		a.stopped = true
		a.Tview.Stop()
	}()
}

// Call runs f on the interface's goroutine and waits for it. It reports false,
// and does nothing, once the launcher has stopped. Never call it from there.
func (a *App) Call(f func()) bool {
	a.gate.RLock()
	defer a.gate.RUnlock()
	if !a.stopped {
		a.Tview.QueueUpdate(f)
	}
	return !a.stopped
}

// Post is Call followed by a redraw.
func (a *App) Post(f func()) {
	a.Call(func() {
		f()
		a.Tview.ForceDraw()
	})
}

// Push opens a screen over the present one.
func (a *App) Push(s Screen) { a.stack = append(a.stack, s) }

// Pop closes the top screen. Closing the last one quits.
func (a *App) Pop() {
	if len(a.stack) <= 1 {
		a.Quit()
		return
	}
	if err := a.remove(); err != nil {
		a.AlertError("Something went wrong", err)
	}
	a.wake()
}

// SwitchTheme changes between the dark and the light theme.
func (a *App) SwitchTheme() {
	a.theme = paint.NewTheme(!a.theme.Light, a.theme.Mono, a.theme.ASCII)
}

// ThemeKeys returns the key that switches the theme, if there is colour.
func (a *App) ThemeKeys() []table.Key {
	if a.theme.Mono {
		return nil
	}
	return []table.Key{{Name: "t", Help: "light/dark", Do: a.SwitchTheme}}
}

// Top returns the screen that has the keyboard.
func (a *App) Top() Screen { return a.stack[len(a.stack)-1] }

func (a *App) remove() error {
	top := a.Top()
	a.stack = a.stack[:len(a.stack)-1]
	if c, ok := top.(io.Closer); ok {
		return c.Close()
	}
	return nil
}

// wake lets a game go on that was held while nobody could see it.
func (a *App) wake() {
	if p, ok := a.Top().(*Play); ok {
		p.advance()
	}
}
