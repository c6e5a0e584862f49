package shell

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/tui/internal/table"
)

// FindRule returns a rule's file in the solution, and its first and last line with its comment.
func FindRule(c *course.Course, rule table.Rule) (file source.File, from, to int, err error) {
	if l := c.ByID(rule.Lesson); l != nil {
		for _, file := range l.SolutionSource() {
			if from, to = findFunc(file, rule.Func); from > 0 {
				return file, from, to, nil
			}
		}
	}
	return file, 0, 0, lang.Error("the solution of {lesson} has no function {function}", rule.Lesson, rule.Func)
}

// findFunc returns the lines of a function with its comment, or zeros.
func findFunc(file source.File, name string) (from, to int) {
	fset := token.NewFileSet()
	// A student's file with a syntax error still gives the declarations that parse.
	parsed, _ := parser.ParseFile(fset, file.Name, file.Data, parser.ParseComments|parser.SkipObjectResolution)
	for _, decl := range parsed.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && funcName(f) == name {
			start := f.Pos()
			if f.Doc != nil {
				start = f.Doc.Pos()
			}
			return fset.PositionFor(start, false).Line, fset.PositionFor(f.End(), false).Line
		}
	}
	return 0, 0
}

func funcName(f *ast.FuncDecl) string {
	if f.Recv.NumFields() == 0 {
		return f.Name.Name
	}
	return strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*") + "." + f.Name.Name
}
