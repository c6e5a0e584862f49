package explain

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// excerptRunes is how much of a very long line is shown.
const excerptRunes = 120

// Excerpt returns the numbered line at a place, without a final newline. It
// is empty when the source has no such line.
func Excerpt(at Place) string {
	line := at.text(at.Line)
	if strings.TrimSpace(line) == "" {
		return ""
	}
	if runes := []rune(line); len(runes) > excerptRunes {
		before, _ := at.split()
		start := min(max(len([]rune(before))-excerptRunes/2, 0), len(runes)-excerptRunes)
		line = string(runes[start : start+excerptRunes])
		if start > 0 {
			line = "..." + line
		}
		if start+excerptRunes < len(runes) {
			line += "..."
		}
	}
	return fmt.Sprintf("  %d | %s", at.Line, printable(line))
}

// text returns line n of the source, or nothing.
func (at Place) text(n int) string {
	for line := range bytes.Lines(at.Source) {
		if n--; n == 0 {
			return strings.TrimRight(string(line), " \t\r\n")
		}
	}
	return ""
}

// split cuts the place's line at its column.
func (at Place) split() (before, after string) {
	line := at.text(at.Line)
	cut := min(max(at.Column-1, 0), len(line))
	return line[:cut], line[cut:]
}

// printable keeps a student's text from moving the cursor or hiding itself.
func printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '\t':
			b.WriteString("    ")
		case r == '\n' || unicode.IsPrint(r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "<%U>", r)
		}
	}
	return b.String()
}
