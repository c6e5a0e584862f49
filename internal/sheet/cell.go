package sheet

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Cell returns a row's cell, or "" if there is no such column.
func Cell(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}

// Is returns a test for a cell that, once folded, is one of the names.
func Is(names ...string) func(string) bool {
	return func(title string) bool { return Fold(title) != "" && slices.Contains(names, Fold(title)) }
}

// Fold removes the differences that typing and saving make.
func Fold(s string) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(s)), " "))
}
