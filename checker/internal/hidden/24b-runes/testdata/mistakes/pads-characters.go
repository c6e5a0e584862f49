// Task 4: the text is filled to that many characters, as with Length or fmt's padding.
// Columns are counted by Width.
package runes

import "strings"

func Pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-Length(text), 0))
}
