// Task 4: numbers are padded with typed spaces, so 10 and up push the columns
// out of line. Use %3d and %2d.
package grid

import (
	"fmt"
	"strings"
)

func (b Board) Draw() string {
	var picture strings.Builder
	picture.WriteString("  ")
	for col := range b {
		fmt.Fprintf(&picture, "  %d", col)
	}
	picture.WriteString("\n")
	for row, stones := range b {
		fmt.Fprintf(&picture, " %d", row)
		for _, s := range stones {
			fmt.Fprintf(&picture, "%3s", s.Letter())
		}
		picture.WriteString("\n")
	}
	return picture.String()
}
