package cause

import (
	"go/ast"
	"regexp"
	"strings"

	"hanpan/checker/internal/runner"
	"hanpan/checker/internal/toolchain"
	"hanpan/internal/lang"
)

// fromVet makes suspects of what go vet has found in the student's functions.
func fromVet(findings []toolchain.Diagnostic, functions []*function) (suspects []*suspect) {
	for _, d := range findings {
		for _, f := range functions {
			if at := f.placeOf(d); at != nil {
				f.vetted(d, at)
				suspects, f.found = append(suspects, f.found...), nil
			}
		}
	}
	return suspects
}

// placeOf returns the node that must have run for a finding to matter, or nil if the function has none.
func (f *function) placeOf(d toolchain.Diagnostic) ast.Node {
	inFile := f.Files[d.File] == f.file
	for _, n := range f.nodes {
		call, _ := n.(*ast.CallExpr)
		switch {
		case d.Analyzer == "structtag":
			if call != nil && strings.Contains(f.callee(call), "encoding/json") {
				return n
			}
		case inFile && f.line(n) >= d.Line && f.line(f.decl) <= d.Line && f.statement(n) != nil:
			return n
		}
	}
	return nil
}

// lessonPaths stand before the names of lessons' packages, in what vet says.
var lessonPaths = regexp.MustCompile(`hanpan/[\w/]+/\d+-`)

func (f *function) vetted(d toolchain.Diagnostic, at ast.Node) {
	name := func(id string, text lang.Message) *suspect {
		s := f.suspect(sure, id, at, lang.With("{why} Go vet says: {vetSaid}.", text, lessonPaths.ReplaceAllString(d.Message, "")))
		s.file, s.line = f.Files[d.File], d.Line
		return s
	}
	switch d.Analyzer {
	case "printf":
		// A slip in a format that no check reads is not the cause.
		shows := func(sign string) func(*runner.Trial) bool {
			return func(t *runner.Trial) bool { return strings.Contains(t.Verdict.Got, sign) }
		}
		switch {
		case strings.Contains(d.Message, "func value"): // methodNotCalled says it
		case strings.Contains(d.Message, "recursive"):
			name("string-calls-itself", "Printing the receiver calls this very method again, without end. Convert it to its plain type first.")
		case strings.Contains(d.Message, "possible"):
			name("format", "Only the functions that end in f fill in `%` verbs. This one prints them as they are.").when = shows("%")
		default:
			name("format", "The `%!` in your result is fmt's own complaint: this format's verbs and the values after it do not match, one for one and in kind.").when = shows("%!")
		}
	case "structtag":
		name("struct-tag", "This field's tag has no effect. A tag is written exactly as `json:\"name\"`, with no space, on a field that starts with a capital.")
	case "copylocks":
		name("own-mutex", "This copies a mutex or a WaitGroup, and the copy guards nothing. Pass a pointer.")
	case "unusedresult":
		name("dropped-result", "This call only returns something, and that is thrown away. Store it, or return it.")
	case "assign":
		name("self-assignment", "This stores a variable in itself, which changes nothing.")
	case "bools":
		name("and-for-or", "This condition repeats itself, or gives the same answer for every value.")
	}
}
