// Package markdown lays out Markdown and Go source as lines of styled text,
// for the terminal and the launcher alike.
package markdown

import (
	"strings"
	"unicode"

	"hanpan/internal/userfile"

	"github.com/rivo/uniseg"
)

// Style says what a span is. Each screen chooses its own colours.
type Style int

// Keyword to Comment are the parts of highlighted Go. Good and Bad mark verdicts. Card is a card's name.
const (
	Plain Style = iota
	Heading
	Strong
	Emphasis
	InlineCode
	Faint
	Keyword
	String
	Number
	Comment
	Good
	Bad
	Card
)

// Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
}

// Line is one line on the screen.
type Line []Span

// String returns the line without its styles.
func (l Line) String() string {
	var b strings.Builder
	for _, span := range l {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Width returns the columns that the line takes.
func (l Line) Width() int { return uniseg.StringWidth(l.String()) }

var escapes = [...]string{
	Heading: "1;36", Strong: "1", Emphasis: "3", InlineCode: "36", Faint: "2",
	Keyword: "35", String: "32", Number: "36", Comment: "2", Good: "32", Bad: "1;31", Card: "1",
}

// Text joins the lines, with ANSI colours if colour is set.
func Text(lines []Line, colour bool) string {
	var b strings.Builder
	for _, line := range lines {
		for _, span := range line {
			if span.Text = userfile.Printable(span.Text); colour && span.Style != Plain {
				b.WriteString("\x1b[" + escapes[span.Style] + "m" + span.Text + "\x1b[0m")
			} else {
				b.WriteString(span.Text)
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// words cuts a line at its spaces. Short inline code stays in one piece.
func (l Line) words(width int) []Line {
	words := []Line{nil}
	for _, span := range l {
		parts := []string{span.Text}
		if span.Style != InlineCode || len(span.Text) > width {
			parts = strings.Split(strings.Map(foldSpace, span.Text), " ")
		}
		for i, part := range parts {
			if i > 0 && words[len(words)-1] != nil {
				words = append(words, nil)
			}
			if part != "" {
				words[len(words)-1] = append(words[len(words)-1], Span{part, span.Style})
			}
		}
	}
	return words
}

func foldSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// Wrap breaks a line between words, into lines of at most width columns.
func (l Line) Wrap(width int) []Line {
	lines, used := []Line{nil}, 0
	for _, word := range l.words(width) {
		last := len(lines) - 1
		switch {
		case word == nil:
		case used == 0:
			lines[last], used = word, word.Width()
		case used+1+word.Width() > width:
			lines, used = append(lines, word), word.Width()
		default:
			lines[last] = append(append(lines[last], Span{" ", Plain}), word...)
			used += 1 + word.Width()
		}
	}
	return lines
}

// indent puts first before the first line, and rest before the others.
func indent(lines []Line, first, rest string) []Line {
	for i, line := range lines {
		if len(line) > 0 {
			lines[i] = append(Line{{first, Plain}}, line...)
		}
		first = rest
	}
	return lines
}

// Paragraphs joins those that are not empty, with an empty line between them.
func Paragraphs(all ...[]Line) (lines []Line) {
	for _, paragraph := range all {
		if len(lines) > 0 && len(paragraph) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, paragraph...)
	}
	return lines
}
