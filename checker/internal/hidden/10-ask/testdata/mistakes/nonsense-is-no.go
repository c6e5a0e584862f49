// Task 3: anything that is not a yes counts as a no. Only n and no do; after any other
// answer, the question must come again.
package ask

import (
	"bufio"
	"io"
)

func YesNo(in *bufio.Reader, out io.Writer, prompt string) (bool, error) {
	answer, err := Line(in, out, prompt)
	return answer == "y" || answer == "yes", err
}
