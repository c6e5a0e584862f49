// Package runes measures, cuts and lines up names that may hold Hangul.
package runes

import (
	"strings"
	"unicode/utf8"
)

// Length returns the number of characters in the text.
func Length(text string) int {
	return utf8.RuneCountInString(text)
}

// Shorten returns the first most characters of the name, or all if it has fewer.
func Shorten(name string, most int) string {
	runes := []rune(name)
	keep := min(most, len(runes))
	return string(runes[:keep])
}

// Width returns the columns that the text takes in a terminal: two for a
// Hangul syllable, from '가' to '힣', and one for any other character.
func Width(text string) int {
	width := 0
	for _, r := range text {
		if r >= '가' && r <= '힣' {
			width += 2
		} else {
			width++
		}
	}
	return width
}

// Pad returns the text with enough spaces after it to fill the columns.
func Pad(text string, columns int) string {
	missing := max(columns-Width(text), 0)
	return text + strings.Repeat(" ", missing)
}
