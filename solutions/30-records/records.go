// Package records saves and loads games of omok as SGF, the Smart Game Format.
package records

import (
	"fmt"
	"strings"

	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

// FormatMoves returns a node for each move, such as ";B[hh];W[ig]".
func FormatMoves(moves []omok.Move) string {
	var text strings.Builder
	for _, m := range moves {
		fmt.Fprintf(&text, ";%s[%c%c]", m.Stone.Letter(), 'a'+m.Point.Col, 'a'+m.Point.Row)
	}
	return text.String()
}

// ParsePoint reads a point such as "hh": the column's letter, then the row's.
// It reports whether the text names a point on a board of the given size.
func ParsePoint(text string, size int) (grid.Point, bool) {
	if len(text) != 2 {
		return grid.Point{}, false
	}
	p := grid.Point{Row: int(text[1]) - 'a', Col: int(text[0]) - 'a'}
	return p, p.Row >= 0 && p.Row < size && p.Col >= 0 && p.Col < size
}

// CutValue reads the value in square brackets at the start of text, and
// returns it with the text that follows. The first byte must be '['. In a
// value, a backslash stands for the byte after it.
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
			read.WriteByte(text[i])
			escaped = false
		}
	}
	return "", text, ErrUnclosed
}

// CutProperty reads the property at the start of text, such as "AB[aa][bb]",
// and returns it with the text that follows, less any space at its start.
// With an error, rest starts at the fault.
func CutProperty(text string) (prop Property, rest string, err error) {
	prop.Name, rest = CutName(text)
	for strings.HasPrefix(rest, "[") {
		var value string
		value, rest, err = CutValue(rest)
		if err != nil {
			return Property{}, rest, err
		}
		prop.Values = append(prop.Values, value)
		rest = SkipSpace(rest)
	}
	if len(prop.Values) == 0 {
		return Property{}, rest, ErrNoValue
	}
	return prop, rest, nil
}
