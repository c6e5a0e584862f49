package userfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"hanpan/internal/lang"
)

// BOM is a byte order mark, once it is decoded.
const BOM = "\ufeff"

// Encoding is a way to store text. Its decoder keeps a byte order mark, and its encoder adds none.
type Encoding struct {
	encoding.Encoding
	// Name is what editors call it.
	Name string
	// aliases are its other names, the detector's among them.
	aliases []string
	// detected is set if the detector can tell it from the others in a list of names.
	detected bool
}

var (
	utf8Text = &Encoding{unicode.UTF8, "UTF-8", nil, true}
	utf16LE  = &Encoding{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16", []string{"UTF-16LE"}, false}
	utf16BE  = &Encoding{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16BE", nil, false}
	western  = &Encoding{charmap.Windows1252, "Windows-1252", []string{"ISO-8859-1", "Latin-1"}, true}
)

// encodings are Unicode and the code pages of Windows. The earlier one wins a tie.
var encodings = []*Encoding{
	utf8Text, utf16LE, utf16BE,
	{korean.EUCKR, "CP949", []string{"EUC-KR"}, true},
	western,
	{japanese.ShiftJIS, "Shift-JIS", []string{"CP932"}, true},
	{simplifiedchinese.GBK, "GBK", []string{"GB18030", "GB2312", "CP936"}, true},
	{traditionalchinese.Big5, "Big5", []string{"CP950"}, true},
	{charmap.Windows874, "Windows-874", nil, false},
	{charmap.Windows1250, "Windows-1250", nil, false},
	{charmap.Windows1251, "Windows-1251", nil, true},
	{charmap.Windows1253, "Windows-1253", []string{"ISO-8859-7"}, true},
	{charmap.Windows1254, "Windows-1254", nil, false},
	{charmap.Windows1255, "Windows-1255", []string{"ISO-8859-8-I"}, true},
	{charmap.Windows1256, "Windows-1256", nil, true},
	{charmap.Windows1257, "Windows-1257", nil, false},
	{charmap.Windows1258, "Windows-1258", nil, false},
	{charmap.CodePage437, "CP437", nil, false},
	{charmap.CodePage850, "CP850", nil, false},
}

func (e *Encoding) isCalled(name string) bool {
	plain := strings.NewReplacer("-", "", "_", "", " ", "", "windows", "cp")
	return slices.ContainsFunc(append([]string{e.Name}, e.aliases...), func(own string) bool {
		return plain.Replace(strings.ToLower(own)) == plain.Replace(strings.ToLower(name))
	})
}

// ParseEncoding returns the encoding that a user names, or nil for "".
func ParseEncoding(name string) (*Encoding, error) {
	if name == "" {
		return nil, nil
	}
	var names []string
	for _, e := range encodings {
		if e.isCalled(name) {
			return e, nil
		}
		names = append(names, e.Name)
	}
	return nil, lang.Error("there is no encoding {name:q}; give --encoding one of {encodings}", name, strings.Join(names, ", "))
}

// Detect returns the encoding of data. Unless it is plainly Unicode, that is
// the given one or, if that is nil, the detector's guess.
func Detect(data []byte, given *Encoding) *Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return utf16LE
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return utf16BE
	case given == utf16LE || given == utf16BE:
		if bytes.IndexByte(data, 0) >= 0 {
			return given
		}
		given = nil
	}
	switch {
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte(BOM)):
		return utf8Text
	case given != nil:
		return given
	}
	// The detector's own best is any of those that tie, which would differ from run to run.
	words := sample(data)
	results, _ := chardet.NewTextDetector().DetectAll(words) // an error means no results
	// It gives 10 to each East Asian code page that it cannot rule out, and nothing to a lone García.
	if !slices.ContainsFunc(words, func(b byte) bool { return 0x80 <= b && b < 0xA0 }) { // it may be Latin-1
		results = append(results, chardet.Result{Charset: western.Name, Confidence: 10})
	}
	best, confidence := western, 0
	for _, e := range encodings {
		for _, r := range results {
			if e.detected && r.Confidence > confidence && e.isCalled(r.Charset) && (e == utf8Text || !bytes.ContainsRune(e.Decode(words), utf8.RuneError)) {
				best, confidence = e, r.Confidence
			}
		}
	}
	return best
}

// sample returns what the detector should judge: the words beyond ASCII, as
// addresses and paths all look English, and repeated, as it weighs no fewer than eleven letters.
func sample(data []byte) []byte {
	var words []byte
	seen := map[string]bool{}
	for word := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < '@' }) {
		if slices.Max(word) >= utf8.RuneSelf && !seen[string(word)] && len(words) < 8<<10 {
			words, seen[string(word)] = append(append(words, word...), ' '), true
		}
	}
	return bytes.Repeat(words, 1+200/len(words))
}

// IsUnicode reports whether e is UTF-8 or UTF-16, and not a code page.
func (e *Encoding) IsUnicode() bool { return e == utf8Text || e == utf16LE || e == utf16BE }

// Decode returns data as plain UTF-8. Bytes that e forbids become U+FFFD.
func (e *Encoding) Decode(data []byte) []byte {
	text, _ := e.NewDecoder().Bytes(data) // it replaces what it cannot read
	return bytes.TrimLeft(text, BOM)
}
