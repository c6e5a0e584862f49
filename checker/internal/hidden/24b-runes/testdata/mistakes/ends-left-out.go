// Task 3: the first and the last syllable count as one column. Both are included, so
// compare with >= and <=.
package runes

func Width(text string) int {
	width := 0
	for _, r := range text {
		width++
		if r > '가' && r < '힣' {
			width++
		}
	}
	return width
}
