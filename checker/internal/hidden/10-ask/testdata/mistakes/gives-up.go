// Task 4: the error from strconv.Atoi is returned. It only means a bad answer, so ask
// again.
package ask

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
)

func Number(in *bufio.Reader, out io.Writer, prompt string, low, high int) (int, error) {
	for {
		answer, err := Line(in, out, prompt)
		if err != nil {
			return 0, err
		}
		n, err := strconv.Atoi(answer)
		if err != nil {
			return 0, err
		}
		if low <= n && n <= high {
			return n, nil
		}
		fmt.Fprintf(out, "Please type a whole number from %d to %d.\n", low, high)
	}
}
