// Task 1: the row is written first. SGF has the column first.
package records

import (
	"fmt"
	"strings"

	omok "hanpan/solutions/28-omok"
)

func FormatMoves(moves []omok.Move) string {
	var text strings.Builder
	for _, m := range moves {
		fmt.Fprintf(&text, ";%s[%c%c]", m.Stone.Letter(), 'a'+m.Point.Row, 'a'+m.Point.Col)
	}
	return text.String()
}
