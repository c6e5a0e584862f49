// Package ask puts questions to a player, and survives any answer.
package ask

// Go refuses an import that is not used. Remove the // before one when you need it.
import (
	"bufio"
	// "errors"
	// "fmt"
	"io"
	// "strconv"
	// "strings"
)

// Clean returns s in narrow lower-case letters, without the spaces and line
// ends around it.
func Clean(s string) string {
	// TODO(task 1): also trim it, and put it in lower case.
	return Narrow(s)
}

// Line writes the prompt and returns the next line, cleaned. A last line
// needs no line end. When no line is left, the error is io.EOF.
func Line(in *bufio.Reader, out io.Writer, prompt string) (string, error) {
	// TODO(task 2): write the prompt, read a line and clean it.
	return "", nil
}

// YesNo asks until the answer is y, yes, n or no, and reports whether it
// was a yes.
func YesNo(in *bufio.Reader, out io.Writer, prompt string) (bool, error) {
	// TODO(task 3): call Line until the answer is a yes or a no.
	return false, nil
}

// Number asks until the answer is a whole number from low to high.
func Number(in *bufio.Reader, out io.Writer, prompt string, low, high int) (int, error) {
	// TODO(task 4): call Line until the answer is a number in range.
	return 0, nil
}
