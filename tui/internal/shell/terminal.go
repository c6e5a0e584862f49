package shell

import (
	"errors"
	"strings"

	"github.com/gdamore/tcell/v2"

	"hanpan/internal/lang"
)

// terminal is a screen that is already open, and is sent only the cells that change.
type terminal struct{ tcell.Screen }

// Init does nothing. tview calls it, but would drop its error.
func (terminal) Init() error { return nil }

// Clear does nothing, since every frame covers every cell. tview calls it
// before each, and tcell would then send the whole screen again.
func (terminal) Clear() {}

func isUnicode(screen tcell.Screen) bool {
	return strings.HasPrefix(strings.ToUpper(screen.CharacterSet()), "UTF")
}

// errNotUnicode is never translated, as the terminal could not show that.
var errNotUnicode = errors.New("this terminal is not set to UTF-8, which the launcher needs for any language but English. Set LC_ALL to a locale such as ko_KR.UTF-8 or C.UTF-8, or add --lang en")

func openTerminal() (tcell.Screen, error) {
	// A locale such as ko_KR.EUC-KR gets the ASCII drawings rather than an error.
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, lang.Error("cannot draw on this terminal ({err:w}). Set TERM to its type, such as xterm-256color, or use lines of text: hanpan watch --plain, hanpan play GAME --plain", err)
	}
	return screen, nil
}
