// Task 3: a backslash is plain text, so the value ends at the first ], even an
// escaped one.
package records

import "strings"

func CutValue(text string) (value, rest string, err error) {
	value, rest, found := strings.Cut(text[1:], "]")
	if !found {
		return "", text, ErrUnclosed
	}
	return value, rest, nil
}
