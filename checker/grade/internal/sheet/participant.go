package sheet

import (
	"strings"
	"unicode"
)

// Participant returns the number of a cell such as Moodle's "Participant 771204",
// whose word is translated and may have no space after it. It returns "" for other text.
func Participant(cell string) (number string) {
	word, number := CutNumber(cell)
	if len(word) < 5 {
		return "" // at most a login, such as s1001
	}
	return number
}

// CutNumber splits a cell before the digits in which it ends.
func CutNumber(cell string) (word, number string) {
	cell = strings.TrimSpace(cell)
	word = strings.TrimRightFunc(cell, unicode.IsDigit)
	return word, cell[len(word):]
}
