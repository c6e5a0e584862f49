// Package runes measures, cuts and lines up names that may hold Hangul.
package runes

// Length returns the number of characters in the text.
func Length(text string) int {
	// TODO(task 1): this counts bytes.
	return len(text)
}

// Shorten returns the first most characters of the name, or all if it has fewer.
func Shorten(name string, most int) string {
	// TODO(task 2): cut between two runes.
	return name
}

// Width returns the columns that the text takes in a terminal: two for a
// Hangul syllable, from '가' to '힣', and one for any other character.
func Width(text string) int {
	// TODO(task 3): add up the width of each rune.
	return 0
}

// Pad returns the text with enough spaces after it to fill the columns.
func Pad(text string, columns int) string {
	// TODO(task 4): add a space for each column that is missing.
	return text
}
