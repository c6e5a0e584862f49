// Package lang puts messages into the reader's language. It needs only the
// standard library, as a lesson's probe is compiled with it; package catalog
// has the translations. See docs/languages.md.
package lang

import (
	"strconv"
	"strings"
	"sync/atomic"
)

// English is the tag of the language in which messages are written.
const English = "en"

// Message is text that has translations. A constant of this type is its English,
// and is also what a catalogue knows it by.
//
// A hole is a name in braces. Values fill the holes in the order in which they first
// stand in the English. A format as in package fmt may follow the name: {share:.1f}, {word:q}.
// A note such as {#poker} is never shown, and tells two meanings of one word apart.
//
// A Message is plain data that is the same in every language, so logic may compare two.
// Only String gives the words: never convert one to a string, or join it to another.
type Message string

// Translator returns a message's translation, in the form for count, or "" if it has none.
type Translator func(english string, count int) string

var translator atomic.Pointer[Translator]

// Use sets the language of the whole program. Nil means English.
func Use(t Translator) { translator.Store(&t) }

// Translate asks the Translator that is in use.
func Translate(english string, count int) string {
	if t := translator.Load(); t != nil && *t != nil {
		return (*t)(english, count)
	}
	return ""
}

// String returns the message in the reader's language, or else in English.
func (m Message) String() string {
	holesLeft := mostHoles
	return m.render(&holesLeft)
}

// ID tells a message from others, whatever its values and the language.
func (m Message) ID() string { return m.unpack().key }

// MarshalText writes what String returns.
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Text returns a message with its holes filled, in the reader's language.
func Text(m Message, values ...any) string { return With(m, values...).String() }

// With returns a message with its holes filled, to be translated when it is shown. So is a value that is a Message.
func With(m Message, values ...any) Message {
	if len(values) == 0 {
		return m
	}
	return pack(string(m), string(m), valueHoles(string(m), ""), values)
}

// CountHole is the hole that Count fills with its number.
const CountHole = "count"

// Count is With for a message that depends on a number. The values follow the holes of other.
func Count(count int, one, other Message, values ...any) Message {
	english := other
	if count == 1 {
		english = one
	}
	holes := append([]Hole{{Name: CountHole}}, valueHoles(string(other), CountHole)...)
	return pack(string(other), string(english), holes, append([]any{count}, values...))
}

// Literal returns text that is the same in every language, such as a name, as a Message.
func Literal(text string) Message {
	if text == "" {
		return ""
	}
	return With("{text}", text)
}

// List joins items as a sentence would: "a, b and c".
func List[T ~string](items ...T) Message { return join("{first} and {last}", items) }

// Either joins items as a choice: "a, b or c".
func Either[T ~string](items ...T) Message { return join("{first} or {last}", items) }

// Join is strings.Join for messages that each stand by themselves, such as sentences or the items of a list.
func Join[T ~string](separator string, items ...T) Message {
	if len(items) == 0 {
		return ""
	}
	holes, values, written := make([]Hole, len(items)), make([]any, len(items)), make([]string, len(items))
	for i, item := range items {
		holes[i].Name = "n" + strconv.Itoa(i)
		values[i], written[i] = item, "{"+holes[i].Name+"}"
	}
	return pack("", strings.Join(written, separator), holes, values)
}

func join[T ~string](lastTwo Message, items []T) Message {
	if len(items) < 2 {
		return Join("", items...)
	}
	return With(lastTwo, Join(", ", items[:len(items)-1]...), items[len(items)-1])
}

// Error returns an error that is worded when it is shown. It wraps the value of each hole such as {err:w}.
func Error(m Message, values ...any) error {
	e := &messageError{message: With(m, values...)}
	for i, hole := range valueHoles(string(m), "") {
		if i < len(values) && hole.Format == wrapFormat {
			if err, ok := values[i].(error); ok {
				e.wrapped = append(e.wrapped, err)
			}
		}
	}
	return e
}

type messageError struct {
	message Message
	wrapped []error
}

func (e *messageError) Error() string   { return e.message.String() }
func (e *messageError) Unwrap() []error { return e.wrapped }

// Wordless reports whether a message has only holes and marks, and so needs no translation.
func Wordless(english string) bool {
	return !strings.ContainsFunc(replaceHoles(english, func(Hole, string) string { return "" }), isLetter)
}
