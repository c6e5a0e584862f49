package lang

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// filled is a message with the values for its holes.
type filled struct {
	key, english string
	values       map[string]value
}

// value is final text, or if it has a format, a Message.
type value struct{ format, text string }

const (
	// packedMark starts a Message that holds values. Fields follow, each after its length and
	// a colon: the key, the English, and for each hole its name, its format and its text.
	packedMark = "\x00"
	wrapFormat = "w"
)

func pack(key, english string, holes []Hole, values []any) Message {
	fields := []string{key, english}
	for i, hole := range holes[:min(len(holes), len(values))] {
		format := cmp.Or(strings.Replace(hole.Format, wrapFormat, "v", 1), "v")
		switch v := values[i].(type) {
		case Message:
			fields = append(fields, hole.Name, format, string(v))
		case *messageError:
			fields = append(fields, hole.Name, format, string(v.message))
		case string:
			fields = append(fields, hole.Name, "", formatText(format, v))
		case []byte:
			fields = append(fields, hole.Name, "", formatText(format, string(v)))
		default:
			fields = append(fields, hole.Name, "", fmt.Sprintf("%"+format, v))
		}
	}
	packed := []byte(packedMark)
	for _, field := range fields {
		packed = append(append(strconv.AppendInt(packed, int64(len(field)), 10), ':'), field...)
	}
	return Message(packed)
}

// unpack takes any text, since a Message may come from a student's process.
func (m Message) unpack() filled {
	rest, isPacked := strings.CutPrefix(string(m), packedMark)
	if !isPacked {
		return filled{key: rest, english: rest}
	}
	next := func() (field string) {
		digits, after, _ := strings.Cut(rest, ":")
		size, err := strconv.Atoi(digits)
		if rest = ""; err == nil && 0 <= size && size <= len(after) {
			field, rest = after[:size], after[size:]
		}
		return field
	}
	f := filled{key: next(), english: next(), values: map[string]value{}}
	for rest != "" {
		name := next()
		f.values[name] = value{format: next(), text: next()}
	}
	return f
}

// mostHoles bounds the work on one message, with those inside it.
const mostHoles = 2000

func (m Message) render(holesLeft *int) string {
	f := m.unpack()
	count, _ := strconv.Atoi(f.values[CountHole].text) // without one, a message has only one form
	return replaceHoles(cmp.Or(Translate(f.key, count), f.english), func(h Hole, written string) string {
		v, known := f.values[h.Name]
		if *holesLeft--; !known && h.Name != "" || *holesLeft < 0 {
			return written
		}
		if v.format != "" {
			v.text = formatText(v.format, Message(v.text).render(holesLeft))
		}
		return v.text + Particle(v.text, h.Particle)
	})
}

// formatText pads by columns, where package fmt would count characters.
func formatText(format, text string) string {
	if format == "v" {
		return text
	}
	width, err := strconv.Atoi(strings.TrimRight(format, "sv"))
	if err != nil {
		return fmt.Sprintf("%"+format, text)
	}
	padding := strings.Repeat(" ", max(0, min(max(width, -width), mostColumns)-columns(text)))
	if width < 0 {
		return text + padding
	}
	return padding + text
}

const mostColumns = 200

// columns knows only the wide scripts, as a probe cannot import a library's tables.
func columns(text string) (n int) {
	for _, r := range text {
		if n++; r >= 0x1100 && unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			n++
		}
	}
	return n
}
