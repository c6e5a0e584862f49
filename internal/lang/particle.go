package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// particles are those of Korean that have two forms: after a consonant, and after a vowel.
var particles = [][2]string{
	{"은", "는"}, {"이", "가"}, {"을", "를"}, {"과", "와"}, {"으로", "로"},
	{"이라고", "라고"}, {"이라는", "라는"}, {"이라서", "라서"}, {"이라면", "라면"}, {"이나", "나"}, {"이었", "였"},
}

func formsOf(particle string) (forms [2]string, known bool) {
	for _, forms := range particles {
		if particle == forms[0] || particle == forms[1] {
			return forms, true
		}
	}
	return forms, false
}

// IsParticle reports whether text is a Korean particle whose form depends on the word before it.
func IsParticle(text string) bool {
	_, known := formsOf(text)
	return known
}

// Particle returns the form of a particle that follows word as it is read aloud.
func Particle(word, particle string) string {
	forms, known := formsOf(particle)
	if !known {
		return particle
	}
	if end := endOf(word); end == vowel || end == rieul && forms[0] == "으로" {
		return forms[1]
	}
	return forms[0]
}

// ending is a word's last sound. ㄹ is a consonant for every particle but 으로.
type ending int

const (
	vowel ending = iota
	rieul
	consonant
)

func endOf(word string) ending {
	// A gloss in brackets is not read, as in 광(gwang); nor are closing quotes and brackets.
	if head, gloss, ok := strings.Cut(word, "("); ok && strings.HasSuffix(gloss, ")") {
		if last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(head)); unicode.Is(unicode.Hangul, last) {
			word = head
		}
	}
	word = strings.TrimRightFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !isDigit(r) && !strings.ContainsRune("%♠♥♦♣", r)
	})
	last, _ := utf8.DecodeLastRuneInString(word)
	switch {
	case '가' <= last && last <= '힣':
		return syllableEnd(last)
	case isDigit(last):
		// Every number that ends in 0 is read with a consonant: 영, 십, 백, 천, 만.
		return syllableEnd([]rune("영일이삼사오육칠팔구")[last-'0'])
	case isLetter(last):
		return englishEnd(word[strings.LastIndexFunc(word, func(r rune) bool { return !isLetter(r) })+1:])
	}
	return vowel // as are 퍼센트 and the four suits
}

func syllableEnd(syllable rune) ending {
	const finals, finalRieul = 28, 8
	switch (syllable - '가') % finals {
	case 0:
		return vowel
	case finalRieul:
		return rieul
	}
	return consonant
}

// englishEnd follows the way in which Korean spells English words.
func englishEnd(word string) ending {
	last := word[len(word)-1]
	if len(word) == 1 || last <= 'Z' && (len(word) <= 3 || word[len(word)-2] > 'Z') {
		return map[byte]ending{'l': rieul, 'r': rieul, 'm': consonant, 'n': consonant}[last|0x20] // it is read as a letter
	}
	word = strings.ToLower(word)
	endsIn := func(ends string) bool {
		for end := range strings.FieldsSeq(ends) {
			if strings.HasSuffix(word, end) {
				return true
			}
		}
		return false
	}
	switch {
	case endsIn("l le"):
		return rieul
	case endsIn("eat oat eak"):
		return vowel
	case endsIn("m n ng me ne ck ak ok ap ip op up ep at et it ot ut ub ob"):
		return consonant
	}
	return vowel
}
