// Package explain puts compile errors and panics into plain words. A message
// says what happened, shows the line, says what to do, and ends with Go's own
// words, so that the student learns to read those too.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"hanpan/internal/lang"
)

// Place is a position in a student's file. It is zero when no line is known.
type Place struct {
	File   string // as it is to be shown
	Line   int    // from 1
	Column int    // in bytes, from 1; 0 when unknown
	Source []byte // the whole file
	// Lessons are the ids of the course's lessons, which the file may have forgotten to import.
	Lessons []string
	// Declaring, if set, returns the earlier lesson that exports a name, or "".
	Declaring func(name string) (id string)
	// Owner says whose code it is that went wrong there.
	Owner Owner
}

// Owner is who wrote some code.
type Owner int

const (
	// Student is the place's own line.
	Student Owner = iota
	// Given is a line that came with the lesson.
	Given
	// Callee is code outside the student's files, which the line calls.
	Callee
)

// codeHole is the hole of a message that Code fills.
const codeHole = "code"

// Code names the code that went wrong at the place, as the subject of a sentence.
func (at Place) Code() lang.Message {
	switch {
	case at.Owner == Student:
		return "your code{#subject}"
	case at.Owner == Given:
		return "the given code{#subject}"
	case at.File == "":
		return "the code that uses yours"
	}
	return "the code that this line calls"
}

// Advice returns what to do about what happened. That is own only if the fault can be in the place's line.
func (at Place) Advice(what, own lang.Message) lang.Message {
	namesCode := slices.Contains(lang.Holes(what.ID()), lang.Hole{Name: codeHole})
	switch {
	case at.Owner == Student || at.Owner == Callee && !namesCode:
		return own
	case at.Owner == Given:
		return "This line came with the lesson. Look at what your own functions return to it, or hand to it."
	case at.File == "":
		return "Look at what your function returns, or leaves behind."
	}
	return "Look at the values that this line hands to it."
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
	_, e := compileError(at, goSaid)
	return e.message(at, goSaid)
}

// CompileCause returns the kind of a compile error, and its explanation in a sentence or two. Both are empty if no rule knows it.
func CompileCause(at Place, goSaid string) (id, text string) {
	id, e := compileError(at, goSaid)
	if id == "" {
		return "", ""
	}
	return id, printable(lang.Text("This does not compile: {what}. {advice}", e.what, strings.Join(strings.Fields(e.advice.String()), " ")))
}

// MayBeText reports whether a compile error is explained as text that may have lost its quotes.
func MayBeText(at Place, goSaid string) bool {
	_, e := compileError(at, goSaid)
	return e.mayBeText
}

func compileError(at Place, goSaid string) (id string, e explanation) {
	c := newClue(at, goSaid)
	if e, ok := explainCharacter(c); ok {
		return "syntax-error", e
	}
	for i, rules := range [][]rule{syntaxRules, nameRules, typeRules} {
		if e, ok := explain(c, rules); ok {
			return []string{"syntax-error", "name-error", "type-error"}[i], e
		}
	}
	if strings.HasPrefix(goSaid, "syntax error: ") {
		return "", explanation{what: "Go cannot read this line", advice: "Look here, and at the end of the line above, for a missing or extra bracket, comma or quote."}
	}
	return "", explanation{what: "this code does not compile"}
}

// Panic explains the text of a panic or of a fatal error of the runtime.
func Panic(at Place, goSaid string) string {
	for _, prefix := range []string{"panic: ", "fatal error: ", "runtime error: "} {
		goSaid = strings.TrimPrefix(goSaid, prefix)
	}
	c := newClue(at, goSaid)
	if at.Owner == Callee {
		c.line = ""
	}
	e, ok := explain(c, panicRules)
	if !ok {
		e = explanation{what: c.fill("{code} panicked, which stops the program")}
	}
	e.advice = at.Advice(e.what, e.advice)
	return e.message(at, goSaid)
}

type explanation struct {
	what      lang.Message // one line, in lower case, without a full stop
	advice    lang.Message
	mayBeText bool
}

func (e explanation) message(at Place, goSaid string) string {
	var b strings.Builder
	switch {
	case at.File != "" && at.Line > 0:
		fmt.Fprintf(&b, "%s:%d: ", at.File, at.Line)
	case at.File != "":
		b.WriteString(at.File + ": ")
	}
	b.WriteString(e.what.String() + "\n\n")
	if excerpt := Excerpt(at); excerpt != "" {
		b.WriteString(excerpt + "\n\n")
	}
	if e.advice != "" {
		b.WriteString(wrap(e.advice.String()) + "\n")
	}
	return printable(b.String() + Quote(goSaid))
}

// Quote returns Go's own words under their label, with any further lines lined up.
func Quote(goSaid string) string {
	label := lang.Text("Go said: ")
	return label + strings.ReplaceAll(strings.TrimSpace(goSaid), "\n\t", "\n"+strings.Repeat(" ", uniseg.StringWidth(label)))
}

// adviceWidth leaves room for the indent of a failure in an 80-column terminal.
const adviceWidth = 68

// wrap breaks lines between words. An indented line is code, and stays whole.
func wrap(text string) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		words := strings.Split(paragraph, " ")
		line := words[0]
		for _, word := range words[1:] {
			if words[0] != "" && uniseg.StringWidth(line+" "+word) > adviceWidth {
				lines, line = append(lines, line), word
			} else {
				line += " " + word
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
