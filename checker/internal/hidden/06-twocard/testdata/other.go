// Lays the table out with tabs, and joins strings.
package twocard

import (
	"fmt"
	"io"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

func WriteTable(w io.Writer, d hands.Deal) {
	fmt.Fprint(w, "\n\tYou\tComputer\n")
	fmt.Fprintln(w, "Cards\t", d.Player[0], d.Player[1], "\t", d.Computer[0], d.Computer[1])
	fmt.Fprintln(w, "Sum\t", d.Player[0]+d.Player[1], "\t", d.Computer.Sum())
}

func WriteResult(w io.Writer, d hands.Deal) {
	io.WriteString(w, compare.Announce(d.Result())+": "+d.Reason()+".\n")
}
