package paint

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// In English, Korean terms always come with their Latin spelling, so ASCII can drop them.
var hangul = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` ?\(\p{Hangul}[\p{Hangul}, ]*\)|\p{Hangul}+, | ?\d*\p{Hangul}+`)
})

func (c Canvas) fold(text string) string {
	if !c.Theme.ASCII || !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	if c.Theme.Letters {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) {
				return r
			}
			return asciiRune(r)
		}, text)
	}
	return strings.Map(asciiRune, hangul().ReplaceAllString(text, ""))
}

func asciiRune(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	for _, like := range []struct {
		runes string
		ascii rune
	}{
		{"─━═–—−·", '-'}, {"│┃║▌▐", '|'}, {"♠", 'S'}, {"♣", 'C'}, {"♥", 'H'}, {"♦", 'D'},
		{"●", 'X'}, {"○", 'O'}, {"×", 'x'}, {"←◄‹", '<'}, {"→►›", '>'}, {"↑▲", '^'}, {"↓▼", 'v'},
		{"•★", '*'}, {"±", '~'}, {"¶", ';'}, {"…", '.'}, {"‘’", '\''}, {"“”", '"'}, {"░▒", ':'}, {"\u00a0", ' '},
	} {
		if strings.ContainsRune(like.runes, r) {
			return like.ascii
		}
	}
	switch {
	case r >= '─' && r <= '╿':
		return '+'
	case isBlock(r) || r == '■':
		return '#'
	}
	return '?'
}
