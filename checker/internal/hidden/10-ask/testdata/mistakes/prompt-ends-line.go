// Task 2: a line end follows the prompt, as it does with Fprintln or with \n in a
// pattern. The answer is typed on the prompt's own line.
package ask

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

func Line(in *bufio.Reader, out io.Writer, prompt string) (string, error) {
	fmt.Fprintln(out, prompt)
	line, err := in.ReadString('\n')
	if err != nil && (line == "" || !errors.Is(err, io.EOF)) {
		return "", err
	}
	return Clean(line), nil
}
