package charset

import (
	"bytes"
	"unicode/utf8"
)

// Detect names the encoding of data. Unicode is certain. Among the older
// encodings, it picks the one in which the text has the most common letters.
func Detect(data []byte) Encoding {
	switch {
	case bytes.HasPrefix(data, []byte(bom)):
		return UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return UTF16LE
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return UTF16BE
	}
	if e, ok := unmarkedUTF16(data); ok {
		return e
	}
	if utf8.Valid(data) || mostlyUTF8(data) {
		return UTF8
	}
	best, bestScore := Windows1252, -1.0
	for _, e := range []Encoding{CP949, ShiftJIS, GBK, Windows1252, Windows1251} {
		score := likelihood(e, data)
		if bytes.ContainsRune(e.Decode(data), utf8.RuneError) {
			score /= 4
		}
		if score > bestScore {
			best, bestScore = e, score
		}
	}
	return best
}

// unmarkedUTF16 relies on every ASCII character having one zero byte.
func unmarkedUTF16(data []byte) (Encoding, bool) {
	if len(data)%2 != 0 || bytes.IndexByte(data, 0) < 0 {
		return "", false
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := len(data) / 8; {
	case zeros[1] > enough && zeros[1] > 4*zeros[0]:
		return UTF16LE, true
	case zeros[0] > enough && zeros[0] > 4*zeros[1]:
		return UTF16BE, true
	}
	return "", false
}

// mostlyUTF8 recognises UTF-8 into which a few foreign bytes were pasted.
func mostlyUTF8(data []byte) bool {
	good, bad := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			bad++
		} else if size > 2 {
			good++
		}
		data = data[size:]
	}
	return good > bad
}

// likelihood averages, over the characters beyond ASCII, how usual each is in e.
func likelihood(e Encoding, data []byte) float64 {
	at := func(i int) byte {
		if i < 0 || i >= len(data) {
			return ' '
		}
		return data[i]
	}
	total, count := 0.0, 0.0
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		score, size := usual(e, at(i-1), data[i], at(i+1))
		total += score
		count++
		i += size - 1
	}
	return total / count
}

// usual scores the character that starts with b from 0 to 1, and gives its size.
func usual(e Encoding, before, b, after byte) (score float64, size int) {
	const rare = 0.2
	inLatinWord := isLetter(before) || isLetter(after)
	switch e {
	case Windows1252:
		if inLatinWord || before < utf8.RuneSelf && after < utf8.RuneSelf {
			return 0.8, 1
		}
		return rare, 1
	case Windows1251:
		// Capitals lie below 0xE0, and seldom follow another letter.
		if !inLatinWord && (b >= 0xE0 && (before >= 0xC0 || after >= 0xC0) || b >= 0xC0 && before < 0x80 && after >= 0xE0) {
			return 0.95, 1
		}
		return rare, 1
	case ShiftJIS:
		if 0xA1 <= b && b <= 0xDF { // half-width katakana
			return rare, 1
		}
		if b <= 0x98 && (!isLetter(before) || !isLetter(after)) { // kana and everyday kanji
			return 1, 2
		}
	case CP949:
		if after >= 0xA1 && (0xB0 <= b && b <= 0xC8 || 0xA1 <= b && b <= 0xA6) { // everyday Hangul, and symbols
			return 1, 2
		}
	case GBK:
		if after >= 0xA1 && (0xB0 <= b && b <= 0xD7 || 0xA1 <= b && b <= 0xA3) { // everyday hanzi, and symbols
			return 0.9, 2
		}
	}
	return rare, 2
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }
