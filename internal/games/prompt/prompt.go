// Package prompt asks the questions of a game in lines of text, as lesson 10 does, but in the reader's language.
package prompt

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/jamo"
	"hanpan/internal/lang"
	ask "hanpan/solutions/10-ask"
)

// Console is a keyboard and a screen. The end of the input is io.EOF.
type Console struct {
	in  *bufio.Reader
	Out io.Writer
}

// New returns a console.
func New(in io.Reader, out io.Writer) Console { return Console{bufio.NewReader(in), out} }

// Say writes a message and ends its line.
func (c Console) Say(m lang.Message, values ...any) { fmt.Fprintln(c.Out, lang.Text(m, values...)) }

// Line returns an answer in lower case, with each lone jamo as the letter on its key.
func (c Console) Line(question lang.Message) (string, error) {
	answer, err := ask.Line(c.in, c.Out, question.String())
	var typed strings.Builder
	for _, r := range answer {
		typed.WriteString(strings.Join(jamo.Keys(string(r)), ""))
	}
	return typed.String(), err
}

// Is reports whether an answer is one of a message's words, in English or in the reader's language. Commas part the words.
func Is(answer string, words lang.Message) bool {
	english, _, _ := strings.Cut(words.ID(), "{#")
	return slices.Contains(strings.Split(strings.ToLower(english+", "+words.String()), ", "), answer)
}

// Answers that several games take.
const (
	Yes  lang.Message = "y, yes{#typed}"
	No   lang.Message = "n, no{#typed}"
	Quit lang.Message = "q, quit{#typed}"
)

// YesNo asks until it has one or the other.
func (c Console) YesNo(question lang.Message) (bool, error) { return c.yesNo(question, false) }

// YesByDefault is YesNo where an empty line means yes.
func (c Console) YesByDefault(question lang.Message) (bool, error) { return c.yesNo(question, true) }

func (c Console) yesNo(question lang.Message, emptyIsYes bool) (bool, error) {
	for {
		switch answer, err := c.Line(question); {
		case err != nil:
			return false, err
		case Is(answer, Yes) || emptyIsYes && answer == "":
			return true, nil
		case Is(answer, No):
			return false, nil
		}
		c.Say("Please answer y or n.")
	}
}

// Number asks until it has a whole number from low to high.
func (c Console) Number(question lang.Message, low, high int) (int, error) {
	for {
		answer, err := c.Line(question)
		if err != nil {
			return 0, err
		}
		if n, err := strconv.Atoi(answer); err == nil && low <= n && n <= high {
			return n, nil
		}
		c.Say("Please type a whole number from {low} to {high}.", low, high)
	}
}

// Leave says goodbye, unless err is a fault other than the end of the input.
func (c Console) Leave(err error) error {
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	c.Say("\nGoodbye.")
	return nil
}
