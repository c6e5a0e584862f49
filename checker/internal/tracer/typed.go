package tracer

import (
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/snippet"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
)

const (
	// entry is what the typed code's main becomes, and typedProbe the probe that calls it.
	entry, typedProbe = "HanpanTry", "Try"
	// typedName is not one that a student's file can have.
	typedName = "typed code.go"
	showName  = "hanpanshow"
)

// typed is code that joins a lesson's package, so that it can use all that the package declares.
type typed struct {
	snippet.Snippet
	code string
	// exact shows only what the code's own comments ask for.
	exact bool
	// alone keeps the lesson out.
	alone  bool
	claims []string
}

// ErrTest means that some code can run only as a test.
var ErrTest = lang.Error("this code is part of a test, and only go test can run it. Put it in a file whose name ends in _test.go")

// join returns the unit with the code in it. If the code needs nothing of the lesson, it is there alone, and runs even while that does not compile.
func (t *typed) join(unit build.Unit, seed uint64) (build.Unit, error) {
	var needs snippet.Needs
	if t.alone {
		needs = t.StandardNeeds()
	} else {
		needs = t.Needs(unit.Lesson, unit.Files)
	}
	if needs.Test {
		return unit, ErrTest
	}
	host := *unit.Lesson
	if host.Bans = nil; t.alone || !needs.Bare && !needs.Qualified && t.Err == nil {
		host.Package, unit.Files, unit.Exact = "example", nil, true
	}
	unit.Lesson, unit.Files = &host, append(slices.Clone(unit.Files), t.file(host.Package, needs, unit.Lesson.Package, seed))
	unit.Probe = []source.File{{Name: "probe.go", Data: fmt.Appendf(nil, "package probe\nimport own %q\nfunc %s(struct{}) bool { own.%s(); return true }\n", course.LessonsPath+host.ID, typedProbe, entry)}}
	return unit, nil
}

func (t *typed) file(packageName string, needs snippet.Needs, qualifier string, seed uint64) source.File {
	header, trailer := packageName, ""
	for _, path := range needs.Imports {
		header += fmt.Sprintf("; import %q", path)
	}
	var edits []syntax.Edit
	if main := snippet.Function(t.File, "main"); main == nil || main.Body == nil {
		trailer = "\nfunc " + entry + "() {}\n"
	} else {
		// Failures show calls such as Deal(r) and Write(out), which can then be typed as they stand.
		given := ""
		if needs.Free["r"] {
			header, given = header+`; import hanpanrand "math/rand/v2"`, fmt.Sprintf(" r := hanpanrand.New(hanpanrand.NewPCG(%d, 0));", seed)
		}
		for _, name := range []string{"out", "w"} {
			if needs.Free[name] {
				header, given = header+fmt.Sprintf(`; import hanpan%s "os"`, name), given+fmt.Sprintf(" %s := hanpan%[1]s.Stdout;", name)
			}
		}
		edits = append(edits, syntax.Replace(main.Name, entry), syntax.Insert(main.Body.Lbrace+1, given))
	}
	for n := range ast.Preorder(t.Tree) {
		if selector, ok := n.(*ast.SelectorExpr); ok && needs.Qualified && t.Text(selector.X) == qualifier {
			edits = append(edits, syntax.Edit{From: selector.Pos(), To: selector.Sel.Pos()})
		}
	}
	if t.Tree.Name.Pos().IsValid() {
		edits = append(edits, syntax.Replace(t.Tree.Name, header))
	}
	return source.File{Name: typedName, Data: append(slices.Clip(t.Apply(edits...).Data), trailer...)}
}

// showValues returns the files with the typed code's values handed to tracekit. p has their types.
func (t *typed) showValues(files []source.File, p *syntax.Package) []source.File {
	f := syntax.Parse(files[len(files)-1])[0]
	claims, edits := snippet.Claims(f, showName+".ShowAsText")
	if t.claims = claims; claims == nil && !t.exact {
		f = p.Files[len(files)-1]
		edits = showAll(f, p, t.Output == nil)
	}
	if edits == nil {
		return files
	}
	edits = append(edits, syntax.Insert(f.Tree.Name.End(), strings.Replace(kitImport, kitName, showName, 1)), syntax.Insert(f.Tree.FileEnd, "\nvar _ = "+showName+".Show\n"))
	return append(slices.Clone(files[:len(files)-1]), f.Apply(edits...))
}

// showAll lets a variable go unused. If values is set, it shows each expression, and a last assignment.
func showAll(f *syntax.File, p *syntax.Package, values bool) (edits []syntax.Edit) {
	body := snippet.Function(f, entry).Body
	for i, s := range body.List {
		switch s := s.(type) {
		case *ast.ExprStmt:
			call, _ := s.X.(*ast.CallExpr)
			prints := call != nil && (strings.HasPrefix(p.Imported(call.Fun), "fmt.Print") || strings.HasPrefix(p.Imported(call.Fun), "fmt.Fprint"))
			if values && !prints && p.Types[s.X].IsValue() {
				edits = append(edits, snippet.Show(f, s, showName+".Show")...)
			}
		case *ast.AssignStmt:
			if values && i == len(body.List)-1 {
				edits = append(edits, snippet.Show(f, s, showName+".Show")...)
			}
		}
	}
	for _, v := range p.Locals(body.Rbrace) {
		edits = append(edits, syntax.Insert(body.Rbrace, "_ = "+v.Name()+"; "))
	}
	return edits
}

// hasSteps is false for a lone expression, whose trace starts in the function that it calls.
func (t *typed) hasSteps() bool {
	main := snippet.Function(t.File, "main")
	if main == nil || main.Body == nil || len(syntax.Decls(t.File)) > 1 || len(main.Body.List) != 1 {
		return true
	}
	for n := range ast.Preorder(main.Body) {
		if _, isFunction := n.(*ast.FuncLit); isFunction {
			return true
		}
	}
	_, isExpression := main.Body.List[0].(*ast.ExprStmt)
	return !isExpression
}

func (t *typed) line(f *syntax.File) func(token.Pos) int {
	return func(pos token.Pos) int { return t.CodeLine(f.Line(pos)) }
}

var typedPlace = regexp.MustCompile(`\S*` + typedName + `:(\d+)(?:(:[^\n]*\n\n)  \d+ \| [^\n]*)?`)

// relocate has a message speak of the code as it was typed.
func (t *typed) relocate(message string) string {
	return typedPlace.ReplaceAllStringFunc(message, func(found string) string {
		parts := typedPlace.FindStringSubmatch(found)
		line, _ := strconv.Atoi(parts[1])
		line = max(t.CodeLine(line), 1)
		place := fmt.Sprintf("%s:%d", trace.TypedFile, line)
		if parts[2] == "" {
			return place
		}
		return fmt.Sprintf("%s%s  %d | %s", place, parts[2], line, userfile.Printable(strings.Split(t.code, "\n")[line-1]))
	})
}
