// Task 3: every rune of more than one byte takes two columns. Only Hangul syllables do.
package runes

func Width(text string) int {
	width := 0
	for _, r := range text {
		width += min(len(string(r)), 2)
	}
	return width
}
