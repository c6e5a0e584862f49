package lang

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"strings"
)

// FileIn returns the name of a page's translation: README.ko.md for README.md.
func FileIn(tag, name string) string {
	return strings.TrimSuffix(name, path.Ext(name)) + "." + tag + path.Ext(name)
}

// OriginalOf undoes FileIn. The tag is empty if name is no translation's.
func OriginalOf(name string) (original, tag string) {
	stem := strings.TrimSuffix(name, path.Ext(name))
	tag = strings.TrimPrefix(path.Ext(stem), ".")
	language, _, _ := strings.Cut(tag, "-")
	if len(language) != 2 || strings.ContainsFunc(language, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return name, ""
	}
	return strings.TrimSuffix(stem, path.Ext(stem)) + path.Ext(name), tag
}

// Page returns a page in a language, or else in English. read returns nil for a file that is not there.
func Page(tag, name string, read func(name string) []byte) []byte {
	if translated := read(FileIn(tag, name)); translated != nil {
		return WithoutStamp(translated)
	}
	return read(name)
}

const stampStart = "<!-- translated from "

// Stamp returns the line that ends a translation, and says which English it follows.
func Stamp(english []byte) string {
	sum := sha256.Sum256(bytes.TrimSpace(bytes.ReplaceAll(english, []byte("\r\n"), []byte("\n"))))
	return fmt.Sprintf("%s%x -->", stampStart, sum[:5])
}

// WithoutStamp returns a translation as it is shown.
func WithoutStamp(translated []byte) []byte {
	if text, _, stamped := bytes.Cut(translated, []byte(stampStart)); stamped {
		return append(bytes.Clone(bytes.TrimSpace(text)), '\n')
	}
	return translated
}

// IsStale reports whether a translation is stamped as that of another English.
func IsStale(translated, english []byte) bool {
	return bytes.Contains(translated, []byte(stampStart)) && !bytes.Contains(translated, []byte(Stamp(english)))
}
