// Task 3: the line is never ended. Fprintf ends a line only where its pattern has \n.
package twocard

import (
	"fmt"
	"io"

	compare "hanpan/solutions/02-compare"
	hands "hanpan/solutions/04-hands"
)

func WriteResult(w io.Writer, d hands.Deal) {
	fmt.Fprintf(w, "%s: %s.", compare.Announce(d.Result()), d.Reason())
}
