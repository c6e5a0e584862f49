package table

import "hanpan/internal/lang"

// Controls is what the person can do. The shell draws it under the table and
// makes all of it clickable. It keeps Esc, ?, c, w and q for itself, and in a
// demo m, PageUp and PageDown.
type Controls struct {
	// Prompt is a short question or status, shown if the choices leave room.
	Prompt lang.Message
	// Choices are numbered buttons. While there are any, they take the
	// digits, Left, Right and Enter.
	Choices []Choice
	// Focus is the choice that Enter takes at first.
	Focus int
	Keys  []Key
}

// Choice is one button.
type Choice struct {
	Label lang.Message
	// Letter, if set, is a shortcut. It is underlined in the label, or else shown beside it.
	Letter rune
	// Off greys the button out, so that the others keep their numbers.
	Off bool
	Do  func()
}

// Key is a row of the one table that handles keys, draws the key bar and
// fills the Esc menu, where arrows and Enter reach every letter key.
type Key struct {
	// Name is one lower-case character or one of the names below.
	Name string
	// Help is a word or two; without it the key is not shown. Neighbours
	// with the same Help are shown as one.
	Help lang.Message
	Do   func()
	// Aside leaves the step under way running. It suits a key that changes
	// nothing which the step depends on, such as a cursor key.
	Aside bool
	// InDemo offers the key in a demo too, as for a chart to look at.
	InDemo bool
	// Files marks a key that reads or writes a file. A seat in a demo does not
	// get it, since a step back would press it again.
	Files bool
}

// The names of the keys that are not characters.
const (
	Up        = "↑"
	Down      = "↓"
	Left      = "←"
	Right     = "→"
	Enter     = "Enter"
	Esc       = "Esc"
	Space     = "Space"
	Tab       = "Tab"
	Backspace = "Backspace"
	PageUp    = "PgUp"
	PageDown  = "PgDn"
	Home      = "Home"
	End       = "End"
)
