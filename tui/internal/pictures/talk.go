package pictures

import (
	"math"

	"hanpan/internal/app/figures"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// inTalk is a picture that a clicker can leave.
type inTalk struct {
	*screen
	leave func(by int)
}

// OpenInTalk is Open for a picture among slides. PageDown completes it, and then closes
// it and calls leave with 1. PageUp closes it and calls leave with -1.
func OpenInTalk(app *shell.App, f figures.Figure, seed uint64, leave func(by int)) {
	s := newScreen(app, f, seed)
	app.Push(inTalk{s, leave})
	s.fetch(0, 0)
}

// Keys implements shell.Screen.
func (t inTalk) Keys() []table.Key {
	leave := func(by int) func() { return func() { t.app.Pop(); t.leave(by) } }
	next := leave(1)
	if !t.last && t.wanted < math.MaxInt32 {
		next = func() { t.jump(math.MaxInt32, true) }
	}
	return append([]table.Key{{Name: table.PageDown, Do: next}, {Name: table.PageUp, Do: leave(-1)}}, t.screen.Keys()...)
}
