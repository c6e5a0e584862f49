package shell

import (
	"image"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"hanpan/internal/jamo"
	"hanpan/internal/lang"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// The smallest terminal that the screens are laid out for.
const minWidth, minHeight = 80, 24

// root is the tview primitive that shows the stack of screens.
type root struct {
	*tview.Box
	app *App
}

// TextInput is a screen that takes the characters that its key table leaves over.
type TextInput interface{ Type(r rune) }

func (r *root) Draw(screen tcell.Screen) {
	a := r.app
	w, h := screen.Size()
	theme := a.theme
	theme.Mono = theme.Mono || screen.Colors() < 8
	theme.Letters = a.translated()
	// RUNEWIDTH_EASTASIAN=1 makes tcell count a line character as two columns.
	theme.ASCII = theme.ASCII || !isUnicode(screen) || uniseg.EastAsianAmbiguousWidth != 1
	c := a.sheet.Start(w, h, theme)

	wasSmall := a.small
	if a.small = w < minWidth || h < minHeight; a.small {
		drawTooSmall(c, a.askingToQuit())
	} else {
		for _, s := range a.stack {
			a.sheet.ForgetClicks()
			s.Draw(c.Sub(0, 0, w, h-1))
		}
		drawKeyBar(c.Row(h-1), a.Top().Keys())
		if wasSmall {
			a.after(0, func() { a.Post(a.wake) })
		}
	}
	a.sheet.Show(screen)
}

func drawTooSmall(c paint.Canvas, askingToQuit bool) {
	text := lang.Text("Too small: {width}×{height}.\nHanpan needs {leastWidth}×{leastHeight}.\nEnlarge the window, or press q to quit.", c.W, c.H, minWidth, minHeight)
	if askingToQuit {
		text = lang.Text("The game in progress will be lost. Press q again to quit, or enlarge the window.")
	}
	lines := c.Wrap(text, c.W)
	for i, line := range lines {
		c.Center(max(0, (c.H-len(lines))/2)+i, line, c.Theme.Text)
	}
}

func (r *root) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(ev *tcell.EventKey, _ func(tview.Primitive)) {
		for _, name := range jamo.Keys(keyName(ev)) {
			if typed := r.app.handleKey(name, ev); typed {
				return
			}
		}
	}
}

// handleKey reports whether the event's own character went into a text field,
// which has no letter in its key table.
func (a *App) handleKey(name string, ev *tcell.EventKey) (typed bool) {
	if !a.small {
		if press(a.Top().Keys(), name) {
			return false
		}
		if t, ok := a.Top().(TextInput); ok && ev.Key() == tcell.KeyRune && unicode.IsPrint(ev.Rune()) {
			t.Type(ev.Rune())
			return true
		}
	}
	if name == "q" {
		a.askQuit()
	}
	return false
}

func (r *root) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, ev *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		a := r.app
		switch {
		case a.small:
			return false, nil
		case action == tview.MouseLeftDown:
			a.clicked = image.Pt(ev.Position())
			a.sheet.Click(ev.Position())
		case action == tview.MouseScrollUp:
			press(a.Top().Keys(), WheelUp)
		case action == tview.MouseScrollDown:
			press(a.Top().Keys(), WheelDown)
		default:
			return false, nil
		}
		return true, nil
	}
}

func press(keys []table.Key, name string) bool {
	for _, k := range keys {
		if k.Name == name {
			k.Do()
			return true
		}
	}
	return false
}

// Cut returns the texts that the last frame drew only in part.
func (a *App) Cut() []string { return a.sheet.Cut() }
