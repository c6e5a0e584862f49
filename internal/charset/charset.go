// Package charset reads text in whatever encoding an editor, a spreadsheet or
// an archiver saved it in.
package charset

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// Encoding is a way to store text, under the name that editors show.
type Encoding string

// The encodings that Decode tells apart.
const (
	UTF8        Encoding = "UTF-8"
	UTF8BOM     Encoding = "UTF-8 with a BOM"
	UTF16LE     Encoding = "UTF-16"
	UTF16BE     Encoding = "UTF-16 BE"
	CP949       Encoding = "CP949"
	ShiftJIS    Encoding = "Shift-JIS"
	GBK         Encoding = "GBK"
	Big5        Encoding = "Big5"
	Windows874  Encoding = "Windows-874"
	Windows1250 Encoding = "Windows-1250"
	Windows1251 Encoding = "Windows-1251"
	Windows1252 Encoding = "Windows-1252"
	Windows1253 Encoding = "Windows-1253"
	Windows1254 Encoding = "Windows-1254"
	Windows1255 Encoding = "Windows-1255"
	Windows1256 Encoding = "Windows-1256"
	Windows1257 Encoding = "Windows-1257"
	Windows1258 Encoding = "Windows-1258"
)

const bom = "\xef\xbb\xbf"

// Decode returns data as UTF-8 with no byte order mark, and the encoding that
// it was in. Plain UTF-8 is returned as it is, without a copy.
func Decode(data []byte) ([]byte, Encoding) {
	e := Detect(data)
	return e.Decode(data), e
}

// Decode converts data from e to UTF-8. Bytes that e forbids become U+FFFD.
func (e Encoding) Decode(data []byte) []byte {
	if e != UTF8 && e != UTF8BOM {
		// These decoders replace what they cannot read, and so never fail.
		data, _ = e.codec().NewDecoder().Bytes(data)
	}
	for bytes.HasPrefix(data, []byte(bom)) {
		data = data[len(bom):]
	}
	if !utf8.Valid(data) {
		return bytes.ToValidUTF8(data, []byte("\uFFFD"))
	}
	return data
}

// IsGuess reports whether e is one of the older encodings, which Detect can mistake for each other.
func (e Encoding) IsGuess() bool { return e != UTF8 && e != UTF8BOM && e != UTF16LE && e != UTF16BE }

// Encode converts UTF-8 text to e. It fails on a character that e lacks.
func (e Encoding) Encode(text []byte) ([]byte, error) {
	data, err := e.codec().NewEncoder().Bytes(text)
	if err != nil {
		return nil, fmt.Errorf("the text cannot be saved as %s: %w", e, err)
	}
	return data, nil
}

func (e Encoding) codec() encoding.Encoding {
	if codec, ok := codecs[e]; ok {
		return codec
	}
	return unicode.UTF8
}

var codecs = map[Encoding]encoding.Encoding{
	UTF8BOM:     unicode.UTF8BOM,
	UTF16LE:     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	UTF16BE:     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	CP949:       korean.EUCKR,
	ShiftJIS:    japanese.ShiftJIS,
	GBK:         simplifiedchinese.GBK,
	Big5:        traditionalchinese.Big5,
	Windows874:  charmap.Windows874,
	Windows1250: charmap.Windows1250,
	Windows1251: charmap.Windows1251,
	Windows1252: charmap.Windows1252,
	Windows1253: charmap.Windows1253,
	Windows1254: charmap.Windows1254,
	Windows1255: charmap.Windows1255,
	Windows1256: charmap.Windows1256,
	Windows1257: charmap.Windows1257,
	Windows1258: charmap.Windows1258,
}
