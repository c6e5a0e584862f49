// Package explain puts compile errors and panics into plain words. A message
// says what happened, shows the line, says what to do, and ends with Go's own
// words, so that the student learns to read those too.
package explain

import (
	"fmt"
	"slices"
	"strings"
)

// Place is a position in a student's file. It is zero when no line is known.
type Place struct {
	File   string // as it is to be shown
	Line   int    // from 1
	Column int    // in bytes, from 1; 0 when unknown
	Source []byte // the whole file
	// Lessons are the ids of the course's lessons, which the file may have forgotten to import.
	Lessons []string
}

// Foremost returns which of the compiler's errors to explain. Go lists them by
// line, so that a name which is unused only because its use is mistyped comes
// before the slip, and the advice to delete it would mislead.
func Foremost(goSaid []string) int {
	isUnused := func(said string) bool {
		return strings.HasPrefix(said, "declared and not used") || strings.HasSuffix(said, " and not used")
	}
	return max(0, slices.IndexFunc(goSaid, func(said string) bool { return !isUnused(said) }))
}

// CompileError explains one error of the compiler, given without its position.
func CompileError(at Place, goSaid string) string {
	c := newClue(at, goSaid)
	e, ok := explainCharacter(c)
	if !ok {
		e, ok = explain(c, syntaxRules, nameRules, typeRules)
	}
	if !ok {
		e = explanation{what: "this code does not compile"}
	}
	return e.message(at, goSaid)
}

// Panic explains the text of a panic or of a fatal error of the runtime.
func Panic(at Place, goSaid string) string {
	for _, prefix := range []string{"panic: ", "fatal error: ", "runtime error: "} {
		goSaid = strings.TrimPrefix(goSaid, prefix)
	}
	e, ok := explain(newClue(at, goSaid), panicRules)
	if !ok {
		e = explanation{what: "your code panicked, which stops the program"}
	}
	return e.message(at, goSaid)
}

type explanation struct {
	what   string // one line, in lower case, without a full stop
	advice string
}

func (e explanation) message(at Place, goSaid string) string {
	var b strings.Builder
	switch {
	case at.File != "" && at.Line > 0:
		fmt.Fprintf(&b, "%s:%d: ", at.File, at.Line)
	case at.File != "":
		b.WriteString(at.File + ": ")
	}
	b.WriteString(e.what + "\n\n")
	if excerpt := Excerpt(at); excerpt != "" {
		b.WriteString(excerpt + "\n\n")
	}
	if e.advice != "" {
		b.WriteString(wrap(e.advice) + "\n")
	}
	b.WriteString("Go said: " + strings.ReplaceAll(strings.TrimSpace(goSaid), "\n\t", "\n         "))
	return printable(b.String())
}

// adviceWidth leaves room for the indent of a failure in an 80-column terminal.
const adviceWidth = 68

// wrap breaks lines between words. An indented line is code, and stays whole.
func wrap(text string) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for len(paragraph) > adviceWidth && paragraph[0] != ' ' {
			cut := strings.LastIndexByte(paragraph[:adviceWidth+1], ' ')
			if cut < 0 {
				break
			}
			lines = append(lines, paragraph[:cut])
			paragraph = paragraph[cut+1:]
		}
		lines = append(lines, paragraph)
	}
	return strings.Join(lines, "\n")
}
