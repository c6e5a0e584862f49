// Task 2: the text ends in a line end, as it does with \n in the pattern or with
// Sprintln. Line returns only the text; whoever prints it ends the line.
package sum

import (
	"fmt"
)

func Line(name string, a, b int) string {
	return fmt.Sprintf("%s: %d + %d = %d\n", name, a, b, a+b)
}
