// Task 3: each byte is turned into a rune of its own, which breaks Hangul
// apart. Use WriteByte.
package records

import "strings"

func CutValue(text string) (value, rest string, err error) {
	var read strings.Builder
	escaped := false
	for i := 1; i < len(text); i++ {
		switch {
		case !escaped && text[i] == '\\':
			escaped = true
		case !escaped && text[i] == ']':
			return read.String(), text[i+1:], nil
		default:
			read.WriteRune(rune(text[i]))
			escaped = false
		}
	}
	return "", text, ErrUnclosed
}
