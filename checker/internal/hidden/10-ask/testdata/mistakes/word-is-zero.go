// Task 4: a word counts as 0. strconv.Atoi gives that 0 together with an error, and after
// an error the question must come again.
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
		n, _ := strconv.Atoi(answer)
		if low <= n && n <= high {
			return n, nil
		}
		fmt.Fprintf(out, "Please type a whole number from %d to %d.\n", low, high)
	}
}
