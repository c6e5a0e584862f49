package charset

import (
	"bytes"
	"unicode/utf8"
)

// Detect names the encoding of data. Unicode is certain. Among the older
// encodings, it picks the one in which the text looks most like a language.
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
	return guess(data)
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
