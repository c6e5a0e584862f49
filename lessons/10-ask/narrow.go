// Given: you need not read or change this file.

package ask

import "strings"

// Narrow replaces the full-width characters that Korean, Japanese and Chinese
// keyboards can type, such as "Ｙ" and "２１", with the ordinary "Y" and "21".
func Narrow(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == '\u3000':
			return ' '
		case r == '\ufeff':
			return -1 // Windows may start piped text with this invisible mark.
		}
		return r
	}, s)
}
