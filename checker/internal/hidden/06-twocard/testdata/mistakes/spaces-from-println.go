// Task 3: the pieces go to Fprintln one by one, and it puts a space between them. Use a
// pattern with Fprintf.
package twocard

import (
	"fmt"
	"io"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

func WriteResult(w io.Writer, d hands.Deal) {
	fmt.Fprintln(w, compare.Announce(d.Result()), ":", d.Reason(), ".")
}
