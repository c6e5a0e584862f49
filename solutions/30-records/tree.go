// Given: the part of the parser that follows the brackets of a game tree.

package records

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The faults that a property can have.
var (
	ErrUnclosed = errors.New("this [ is never closed with ]")
	ErrNoValue  = errors.New("a value in square brackets is missing here")
)

// Error is a fault in a record, and its position. Both numbers start at 1.
type Error struct {
	Line, Column int
	Err          error
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// faultAt returns err as an *Error at the place in text where rest starts.
func faultAt(text, rest string, err error) error {
	before := text[:max(len(text)-len(rest), 0)]
	before = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(before)
	lastLine := before[strings.LastIndex(before, "\n")+1:]
	return &Error{Line: 1 + strings.Count(before, "\n"), Column: 1 + utf8.RuneCountInString(lastLine), Err: err}
}

// Property is one fact in a record, such as a move or the board's size.
type Property struct {
	Name   string
	Values []string
}

// SkipSpace returns text without the spaces and line breaks at its start.
func SkipSpace(text string) string {
	return strings.TrimLeft(text, " \t\r\n\v\f")
}

// CutName returns the name at the start of text, and what follows it after any
// space. Old files pad names with small letters, so "AddBlack" is read as "AB".
func CutName(text string) (name, rest string) {
	rest = strings.TrimLeft(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
	name = strings.Map(func(letter rune) rune {
		if letter > 'Z' {
			return -1
		}
		return letter
	}, text[:len(text)-len(rest)])
	return name, SkipSpace(rest)
}

// located is a property, with the text from its first letter on.
type located struct {
	Property
	at string
}

// mainLine returns the properties along the first variation of the first game
// in text. The other variations need only be well formed.
func mainLine(text string) ([]located, error) {
	rest, found := findGame(text)
	if !found {
		return nil, faultAt(text, text, errors.New(`this is not an SGF record, which starts with "(;"`))
	}
	var line []located
	depth, inNode, onMainLine := 0, false, true
	for ; rest != ""; rest = SkipSpace(rest) {
		switch rest[0] {
		case '(':
			rest, depth, inNode = rest[1:], depth+1, false
		case ';':
			rest, inNode = rest[1:], true
		case ')':
			// The first variation to close is the main line.
			rest, depth, inNode, onMainLine = rest[1:], depth-1, false, false
			if depth == 0 {
				return line, nil
			}
		default:
			if name, _ := CutName(rest); name == "" || !inNode {
				found, _ := utf8.DecodeRuneInString(rest)
				return nil, faultAt(text, rest, fmt.Errorf("%q is out of place: a move looks like ;B[hh]", found))
			}
			prop, after, err := CutProperty(rest)
			if err == nil && len(prop.Values) == 0 {
				err = ErrNoValue
			}
			if err != nil {
				return nil, faultAt(text, after, err)
			}
			if onMainLine {
				line = append(line, located{prop, rest})
			}
			rest = after
		}
	}
	return nil, faultAt(text, "", errors.New("the record ends before its closing ): it may have been cut short"))
}

// findGame returns text from its first "(;" on. A mail header or a title may
// stand before it.
func findGame(text string) (rest string, found bool) {
	for i := range len(text) {
		if text[i] == '(' && strings.HasPrefix(SkipSpace(text[i+1:]), ";") {
			return text[i:], true
		}
	}
	return "", false
}
