package intake

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanpan/internal/lang"
	"hanpan/internal/userfile"
)

// nameReader decodes the names of files.
type nameReader struct {
	// given, unless nil, overrules the detector.
	given *userfile.Encoding
	// taken names each code page that has been used.
	taken []string
}

// read decodes the names in one folder or archive, and returns a note for each that
// was in a code page. One name is too short to tell that by, so they are judged together.
// undeclared, if not nil, tells the names that may be in that code page though they are valid UTF-8.
func (r *nameReader) read(raw []string, undeclared func(i int) bool) (names []string, repairs []lang.Message) {
	names, repairs = slices.Clone(raw), make([]lang.Message, len(raw))
	legacy := slices.DeleteFunc(slices.Clone(raw), utf8.ValidString)
	if len(legacy) == 0 {
		return names, repairs
	}
	e := userfile.Detect([]byte("\n"+strings.Join(legacy, "\n")), r.given)
	if !slices.Contains(r.taken, e.Name) {
		r.taken = append(r.taken, e.Name)
	}
	for i, name := range raw {
		if !utf8.ValidString(name) || undeclared != nil && undeclared(i) {
			names[i], repairs[i] = decodeName(e, name), lang.With("read the names of files as {encoding}", e.Name)
		}
	}
	return names, repairs
}

// decodeName keeps every underscore that an id may follow. In a wrong code page,
// it could pass for the second byte of a letter.
func decodeName(e *userfile.Encoding, raw string) string {
	var name []byte
	start := 0
	for i := 1; i < len(raw)-1; i++ {
		if next := rune(raw[i+1]); raw[i] == '_' && next < utf8.RuneSelf && (unicode.IsLetter(next) || unicode.IsDigit(next)) {
			name, start = append(name, e.Decode([]byte(raw[start:i]))...), i
		}
	}
	return string(append(name, e.Decode([]byte(raw[start:]))...))
}
