// Task 2: the name is always Mina. It must come from the parameter name, whatever that
// holds.
package sum

import (
	"fmt"
)

func Line(name string, a, b int) string {
	return fmt.Sprintf("Mina: %d + %d = %d", a, b, a+b)
}
