// Letters come from an alphabet, and an escape steps the index on.
package records

import (
	"fmt"
	"strings"

	grid "hanpan/solutions/26-grid"
	omok "hanpan/solutions/28-omok"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

func FormatMoves(moves []omok.Move) string {
	text := ""
	for _, m := range moves {
		text += ";" + m.Stone.Letter() + "[" + string([]byte{alphabet[m.Point.Col], alphabet[m.Point.Row]}) + "]"
	}
	return text
}

func ParsePoint(text string, size int) (grid.Point, bool) {
	if len(text) != 2 || strings.Trim(text, alphabet[:size]) != "" {
		return grid.Point{Row: -1, Col: -1}, false
	}
	return grid.Point{Col: strings.IndexByte(alphabet, text[0]), Row: strings.IndexByte(alphabet, text[1])}, true
}

func CutValue(text string) (value, rest string, err error) {
	var read []byte
	for i := 1; i < len(text); i++ {
		if text[i] == ']' {
			return string(read), text[i+1:], nil
		}
		if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		read = append(read, text[i])
	}
	return "", text, fmt.Errorf("value: %w", ErrUnclosed)
}

func CutProperty(text string) (prop Property, rest string, err error) {
	name, rest := CutName(text)
	prop = Property{Name: name}
	err = ErrNoValue
	for rest != "" && rest[0] == '[' {
		value, after, valueErr := CutValue(rest)
		if err = valueErr; err != nil {
			break
		}
		prop.Values, rest = append(prop.Values, value), SkipSpace(after)
	}
	return prop, rest, err
}
