// Task 3: there is a space before the colon and before the full stop. Fprintln puts one
// between all its values; Fprintf writes only those that are in its pattern.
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
