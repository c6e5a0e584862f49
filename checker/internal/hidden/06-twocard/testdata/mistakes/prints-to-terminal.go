// Task 2: the table goes to the terminal, not to w. Use Fprintln and Fprintf, with w first.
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
