// Task 2: every error ends the input. ReadString returns a last line without a line end
// together with io.EOF, and that line counts.
package ask

import (
	"bufio"
	"fmt"
	"io"
)

func Line(in *bufio.Reader, out io.Writer, prompt string) (string, error) {
	fmt.Fprint(out, prompt)
	line, err := in.ReadString('\n')
	if err != nil {
		return "", err
	}
	return Clean(line), nil
}
