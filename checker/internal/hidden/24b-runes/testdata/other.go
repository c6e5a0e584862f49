// Loops in place of the library, and a cut at the position that range gives.
package runes

func Length(text string) int { return len([]rune(text)) }

func Shorten(name string, most int) string {
	for at := range name {
		if most == 0 {
			return name[:at]
		}
		most--
	}
	return name
}

func Width(text string) int {
	width := Length(text)
	for _, r := range text {
		if 44032 <= r && r <= 55203 {
			width++
		}
	}
	return width
}

func Pad(text string, columns int) string {
	for Width(text) < columns {
		text += " "
	}
	return text
}
