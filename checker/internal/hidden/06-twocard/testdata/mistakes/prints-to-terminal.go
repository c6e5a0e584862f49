// Task 2: nothing reaches w. Println and Printf write to the terminal, and Sprintf writes
// nowhere. Fprintln and Fprintf write to their first argument, which must be w.
package twocard

import (
	"fmt"
	"io"

	hands "hanpan/solutions/04-hands"
)

func WriteTable(w io.Writer, d hands.Deal) {
	fmt.Println("You Computer")
	fmt.Println("Cards", d.Player[0], d.Player[1], d.Computer[0], d.Computer[1])
	fmt.Println("Sum", d.Player.Sum(), d.Computer.Sum())
}
