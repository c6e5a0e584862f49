package referee

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"hanpan/internal/lang"
)

// Line is a line that the program printed.
type Line struct {
	// Text has no colour codes, and no space at either end.
	Text string
	// Label is the one that the line was asked for by, and Value what follows its colon.
	Label, Value string

	session *Session
	index   int
	printed string
	// A prompt is what stands unfinished when the program reads. It is never judged.
	isPrompt bool
	typed    string
}

var escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]|\r") })

func (s *Session) addLines() {
	printed := ""
	if s.step < len(s.played.Printed) {
		printed = s.played.Printed[s.step]
	}
	if strings.ContainsAny(printed, "\x1b\r") {
		printed = escapes().ReplaceAllString(printed, "")
	}
	parts := strings.Split(printed, "\n")
	for i, part := range parts {
		isLast := i == len(parts)-1
		if isLast && part == "" && !s.Waiting() {
			break
		}
		s.lines = append(s.lines, Line{Text: strings.TrimSpace(part), session: s, index: len(s.lines), printed: part, isPrompt: isLast && s.Waiting()})
	}
}

// As returns the line with its Label and Value, if it starts with one of these labels and a colon.
// Capitals and the spaces around the colon do not matter.
func (l Line) As(labels ...string) (Line, bool) {
	before, after, found := strings.Cut(l.Text, ":")
	before = strings.TrimSpace(before)
	i := slices.IndexFunc(labels, func(label string) bool { return strings.EqualFold(label, before) })
	if !found || i < 0 || l.isPrompt {
		return l, false
	}
	l.Label, l.Value = labels[i], strings.TrimSpace(after)
	return l, true
}

// Words returns the Value's words. A comma parts them too, and brackets, as in a printed slice, and a closing stop are left out.
func (l Line) Words() []string {
	return strings.FieldsFunc(strings.TrimRight(l.Value, ".!"), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",[]{}", r) })
}

// Is reports whether the Value has these words, whatever its capitals.
func (l Line) Is(words string) bool { return strings.EqualFold(strings.Join(l.Words(), " "), words) }

// Numbers returns the Value as whole numbers. It fails unless there are n, or with n below 0, unless all its words are numbers.
func (l Line) Numbers(n int, rule lang.Message) []int {
	var numbers []int
	for _, word := range l.Words() {
		number, err := strconv.Atoi(word)
		if err != nil {
			l.Fail(rule)
		}
		numbers = append(numbers, number)
	}
	if n >= 0 && len(numbers) != n {
		l.Fail(rule)
	}
	return numbers
}

// Number is Numbers for one.
func (l Line) Number(rule lang.Message) int { return l.Numbers(1, rule)[0] }

// Unread returns the lines that are printed and not yet read, without the prompts. They stay unread.
func (s *Session) Unread() []Line {
	return slices.DeleteFunc(slices.Clone(s.lines[s.read:]), func(l Line) bool { return l.isPrompt })
}

// Skip counts all that is printed so far as read.
func (s *Session) Skip() { s.read = len(s.lines) }

// Peek returns the first unread line with one of these labels, and leaves it unread.
func (s *Session) Peek(labels ...string) (Line, bool) {
	for _, line := range s.lines[s.read:] {
		if line, ok := line.As(labels...); ok {
			return line, true
		}
	}
	return Line{}, false
}

// Next is Peek, but reads that line and those before it.
func (s *Session) Next(labels ...string) (Line, bool) {
	line, ok := s.Peek(labels...)
	if ok {
		s.read = line.index + 1
	}
	return line, ok
}

// Expect is Next for a line that must be there by now.
func (s *Session) Expect(label string, rule lang.Message) Line {
	line, ok := s.Next(label)
	if ok {
		return line
	}
	for _, near := range s.lines[s.read:] {
		if near.isPrompt && near.typed == "" && strings.HasPrefix(strings.ToLower(near.Text), strings.ToLower(label)+":") {
			near.Fail("{rule} End that line before you read input.", rule)
		}
		if strings.Contains(strings.ToLower(near.Text), strings.ToLower(label)) && !near.isPrompt && !strings.Contains(near.Text, ":") {
			near.Fail("{rule} This line comes near, but the check looks for one that starts with {label:q}.", rule, label+":")
		}
	}
	s.FailHere("{rule} No line that starts with {label:q} has come where it is due.", rule, label+":")
	return line
}
