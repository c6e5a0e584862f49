// Task 2: the name Mina is written into the pattern. Use %s there, and pass the parameter
// name.
package sum

import (
	"fmt"
)

func Line(name string, a, b int) string {
	return fmt.Sprintf("Mina: %d + %d = %d", a, b, a+b)
}
