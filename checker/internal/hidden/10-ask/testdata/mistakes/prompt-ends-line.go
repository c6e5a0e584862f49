// Task 2: the prompt is written with Fprintln, which ends the line.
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
