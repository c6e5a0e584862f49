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

// Blame returns what happened and what to do, as they are true of the place's owner.
func (at Place) Blame(what, advice string) (string, string) {
	switch {
	case at.Owner == Student || !strings.Contains(what, "your code") && at.Owner == Callee:
		return what, advice
	case at.Owner == Given:
		return strings.Replace(what, "your code", "the given code", 1), "This line came with the lesson. Look at what your own functions return to it, or hand to it."
	case at.File == "":
		return strings.Replace(what, "your code", "the code that uses yours", 1), "Look at what your function returns, or leaves behind."
	}
	return strings.Replace(what, "your code", "the code that this line calls", 1), "Look at the values that this line hands to it."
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
	return id, printable("This does not compile: " + e.what + ". " + strings.Join(strings.Fields(e.advice), " "))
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
		return "", explanation{"Go cannot read this line", "Look here, and at the end of the line above, for a missing or extra bracket, comma or quote."}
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
		e = explanation{what: "your code panicked, which stops the program"}
	}
	e.what, e.advice = at.Blame(e.what, e.advice)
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
