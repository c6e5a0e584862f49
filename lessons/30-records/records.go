// Package records saves and loads games of omok as SGF, the Smart Game Format.
package records

import (
	grid "hanpan/lessons/26-grid"
	omok "hanpan/lessons/28-omok"
)

// FormatMoves returns a node for each move, such as ";B[hh];W[ig]".
func FormatMoves(moves []omok.Move) string {
	// TODO(task 1): write a semicolon, the side and the point for each move.
	return ""
}

// ParsePoint reads a point such as "hh": the column's letter, then the row's.
// It reports whether the text names a point on a board of the given size.
func ParsePoint(text string, size int) (grid.Point, bool) {
	// TODO(task 2): turn the two letters into a column and a row.
	return grid.Point{}, false
}

// CutValue reads the value in square brackets at the start of text, and
// returns it with the text that follows. The first byte must be '['. In a
// value, a backslash stands for the byte after it.
func CutValue(text string) (value, rest string, err error) {
	// TODO(task 3): read up to the first ] that is not escaped.
	return "", "", nil
}

// CutProperty reads the property at the start of text, such as "AB[aa][bb]",
// and returns it with the text that follows, less any space at its start.
// With an error, rest starts at the fault.
func CutProperty(text string) (prop Property, rest string, err error) {
	// TODO(task 4): cut the name, then each value that follows it.
	return Property{}, "", nil
}
