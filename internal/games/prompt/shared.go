package prompt

import (
	"fmt"
	"io"
	"strings"

	"hanpan/internal/lang"
)

// ScrollLines is how many empty lines push a hand off a tall terminal.
const ScrollLines = 100

// ScrollAway hides what is on the screen from the next person at the keyboard.
func (c Console) ScrollAway() { fmt.Fprint(c.Out, strings.Repeat("\n", ScrollLines)) }

// PassTo waits until the named person has the keyboard. Quitting is io.EOF.
func (c Console) PassTo(name string) error {
	_, err := c.LineOrQuit(lang.With("Pass the keyboard to {name}, who presses Enter to see their hand. ", name))
	return err
}

// LineOrQuit is Line, where quitting counts as the end of the input.
func (c Console) LineOrQuit(question lang.Message) (string, error) {
	answer, err := c.Line(question)
	if Is(answer, Quit) {
		return "", io.EOF
	}
	return answer, err
}
