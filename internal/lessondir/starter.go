package lessondir

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// starterOf returns the solution with its tasks undone, and without what only they use.
func starterOf(solution []source.File) (starter []source.File, err error) {
	parsed := syntax.Parse(solution...)
	if err := checkMarks(parsed); err != nil {
		return nil, err
	}
	var undone []source.File
	var roots []string
	for _, f := range parsed {
		var edits []syntax.Edit
		for _, d := range syntax.Decls(f) {
			isGiven := bytes.HasPrefix(f.Data, []byte(course.GivenMark)) || bytes.HasPrefix(f.Data[f.Offset(d.Start()):], []byte(course.GivenMark))
			for _, name := range d.Names {
				if isGiven || d.HasTodo() || ast.IsExported(name) && !strings.Contains(name, ".") {
					roots = append(roots, name)
				}
			}
			if d.HasTodo() {
				function := d.Node.(*ast.FuncDecl)
				edits = append(edits, syntax.Edit{From: function.Body.Pos(), To: endOfLine(f, function.End()), Text: undoneBody(d, parsed)})
			}
		}
		undone = append(undone, f.Apply(edits...))
	}
	isNeeded := syntax.Needed(undone, roots)
	for _, f := range syntax.Parse(undone...) {
		if slices.ContainsFunc(syntax.Parts(f), isNeeded) {
			starter = append(starter, syntax.Only(f, isNeeded))
		}
	}
	return starter, nil
}

// endOfLine returns the end of a comment that follows a position on its line, or else the position.
func endOfLine(f *syntax.File, at token.Pos) token.Pos {
	for _, group := range f.Tree.Comments {
		if group.Pos() >= at && f.Line(group.Pos()) == f.Line(at) {
			return group.End()
		}
	}
	return at
}

var (
	// likeMark also finds a mark that is misspelt, which would give its function away.
	likeMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)todo\W{0,3}(task|\d)`) })
	trueMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`TODO\(task [1-9]\d?\)`) })
)

func checkMarks(solution []*syntax.File) error {
	var tasks []int
	for _, f := range solution {
		if f.Err != nil {
			return f.Err
		}
		if name := f.Tree.Name.Name; name == "main" || name != solution[0].Tree.Name.Name {
			return fmt.Errorf("%s:%d: the solution's files must share one package, other than main", f.Name, f.Line(f.Tree.Package))
		}
		for _, group := range f.Tree.Comments {
			for _, comment := range group.List {
				if err := checkMark(f, comment); err != nil {
					return fmt.Errorf("%s:%d: %w", f.Name, f.Line(comment.Pos()), err)
				}
			}
		}
		for _, d := range syntax.Decls(f) {
			tasks = append(tasks, d.Tasks()...)
		}
	}
	if tasks == nil {
		return errors.New("no solution marks a task. Beside calls.go, write a Go file whose functions have comments like // TODO(task 1): what to do")
	}
	for task := 1; task < slices.Max(tasks); task++ {
		if !slices.Contains(tasks, task) {
			return fmt.Errorf("the solution marks task %d, but has no // TODO(task %d)", slices.Max(tasks), task)
		}
	}
	return nil
}

func checkMark(f *syntax.File, comment *ast.Comment) error {
	if !likeMark().MatchString(comment.Text) {
		return nil
	}
	if !trueMark().MatchString(comment.Text) {
		return errors.New("write a task's mark exactly like this: // TODO(task 1): what to do")
	}
	for _, d := range syntax.Decls(f) {
		if function, ok := d.Node.(*ast.FuncDecl); ok && function.Body != nil && d.Start() <= comment.Pos() && f.Line(comment.Pos()) <= f.Line(function.End()) {
			return nil
		}
	}
	return errors.New("a task's mark must stand in a function or a method, or just above it")
}

// markedComments returns each comment with a mark, and the lines that continue it.
func markedComments(f *syntax.File) (marked []*ast.Comment) {
	for _, group := range f.Tree.Comments {
		if i := slices.IndexFunc(group.List, func(c *ast.Comment) bool { return strings.Contains(c.Text, course.TodoMark) }); i >= 0 {
			marked = append(marked, group.List[i:]...)
		}
	}
	return marked
}

// undoneBody returns a body that has only a function's marks, and returns zero values.
func undoneBody(d syntax.Decl, files []*syntax.File) string {
	function, lines := d.Node.(*ast.FuncDecl), []string{"{"}
	for _, comment := range markedComments(d.File) {
		if comment.Pos() > function.Body.Pos() && d.File.Holds(function, d.File.Line(comment.Pos())) {
			lines = append(lines, comment.Text)
		}
	}
	var zeros []string
	if function.Type.Results != nil {
		for _, field := range function.Type.Results.List {
			for i := range max(len(field.Names), 1) {
				zero := zeroOf(field.Type, d.File.Text(field.Type), typesIn(files))
				if zero == "" && field.Names != nil && field.Names[i].Name != "_" {
					zero = field.Names[i].Name
				} else if zero == "" {
					zero = strings.TrimSuffix(fmt.Sprint("zero", len(zeros)+1), "1")
					lines = append(lines, "var "+zero+" "+d.File.Text(field.Type))
				}
				zeros = append(zeros, zero)
			}
		}
		lines = append(lines, "return "+strings.Join(zeros, ", "))
	}
	return strings.Join(append(lines, "}"), "\n")
}

// zeroOf returns the zero of a type that is written as name, or "" if only another package knows it.
func zeroOf(t ast.Expr, name string, declared map[string]ast.Expr) string {
	switch t := t.(type) {
	case *ast.StarExpr, *ast.MapType, *ast.FuncType, *ast.ChanType, *ast.InterfaceType:
		return "nil"
	case *ast.ArrayType:
		if t.Len == nil {
			return "nil"
		}
		return name + "{}"
	case *ast.StructType:
		return name + "{}"
	case *ast.Ident:
		if definition, ok := declared[t.Name]; ok {
			delete(declared, t.Name) // so that a circle of names ends
			return zeroOf(definition, name, declared)
		}
		if builtIn, ok := types.Universe.Lookup(t.Name).(*types.TypeName); ok {
			return zeroOfBuiltIn(builtIn.Type())
		}
	}
	return ""
}

// typesIn returns what each type that files declare is defined as.
func typesIn(files []*syntax.File) map[string]ast.Expr {
	declared := map[string]ast.Expr{}
	for _, d := range syntax.Decls(files...) {
		if group, ok := d.Node.(*ast.GenDecl); ok && group.Tok == token.TYPE {
			for _, spec := range group.Specs {
				declared[spec.(*ast.TypeSpec).Name.Name] = spec.(*ast.TypeSpec).Type
			}
		}
	}
	return declared
}

func zeroOfBuiltIn(t types.Type) string {
	switch basic, ok := t.(*types.Basic); {
	case !ok:
		return "nil"
	case basic.Kind() == types.Bool:
		return "false"
	case basic.Kind() == types.String:
		return `""`
	}
	return "0"
}

// withoutMarks returns a solution's file without the marks of its tasks.
func withoutMarks(file source.File) source.File {
	f := syntax.Parse(file)[0]
	data := slices.Clone(file.Data)
	for _, mark := range slices.Backward(markedComments(f)) {
		before := bytes.TrimRight(data[:f.Offset(mark.Pos())], " \t")
		data = append(bytes.TrimSuffix(before, []byte("\n")), data[f.Offset(mark.End()):]...)
	}
	return syntax.Format(source.File{Name: file.Name, Data: data})
}
