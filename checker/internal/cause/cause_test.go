package cause

import (
	"go/ast"
	"testing"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/child"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/runner"
	"hanpan/internal/builtin"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// A sure suspect is named wherever a failing call runs it, so right code must hold none.
func TestRightAnswersHoldNoSureFault(t *testing.T) {
	r, err := runner.New(t.Context(), child.Limits{}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	var units []build.Unit
	for _, l := range builtin.Course().Lessons() {
		answers := [][]source.File{l.Solution()}
		for _, other := range hidden.OtherAnswers(l) {
			answers = append(answers, hidden.Answer(l, other))
		}
		for _, files := range answers {
			units = append(units, build.Unit{Lesson: l, Files: files, Exact: true, Rewrite: func(files []source.File, check syntax.Checker) []source.File {
				p := check(files)
				var functions []*function
				for _, d := range syntax.Decls(p.Files...) {
					if decl, ok := d.Node.(*ast.FuncDecl); ok {
						functions = append(functions, newFunction(p, d.File, decl))
						functions[len(functions)-1].guessed = true // no rule may panic either
					}
				}
				for _, s := range suspectsIn(functions) {
					if s.strength == sure && s.when == nil {
						t.Errorf("%s/%s:%d: %s", l.ID, s.file.Name, s.line, s.text)
					}
				}
				if p.Errors != nil {
					t.Errorf("%s: %v", l.ID, p.Errors)
				}
				return []source.File{{Name: "none.go", Data: []byte("no need to compile")}}
			}})
		}
	}
	program, err := r.Builder.Build(t.Context(), units, nil)
	if err != nil {
		t.Fatal(err)
	}
	program.Close()
}
