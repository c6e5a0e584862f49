package shell

import (
	"fmt"

	"github.com/gdamore/tcell/v2"
)

// terminal is a screen that is already open, and is sent only the cells that change.
type terminal struct{ tcell.Screen }

// Init does nothing. tview calls it, but would drop its error.
func (terminal) Init() error { return nil }

// Clear does nothing, since every frame covers every cell. tview calls it
// before each, and tcell would then send the whole screen again.
func (terminal) Clear() {}

func openTerminal() (tcell.Screen, error) {
	// A locale such as ko_KR.EUC-KR gets the ASCII drawings rather than an error.
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot draw on this terminal (%w). Set TERM to its type, such as xterm-256color, or use lines of text: hanpan watch --plain, hanpan play GAME --plain", err)
	}
	return screen, nil
}
