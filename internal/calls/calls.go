// Package calls reads the calls.go of a lesson that is not built in, and makes
// its probe. See docs/authoring.md.
package calls

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// Function is one that makes a task's calls, such as Examples1 or Hidden2Empty.
type Function struct {
	Name   string
	Task   int
	Hidden bool
	// Title is the first sentence of its comment, if it has one.
	Title string
	Line  int

	decl *ast.FuncDecl
}

// CheckName names the function's check. Comments have no translation, so a lesson that is read in one does without them.
func (f Function) CheckName(l *course.Lesson) lang.Message {
	switch {
	case f.Title != "" && !slices.Contains(l.Translations(), l.Course.Language):
		return lang.Literal(f.Title)
	case f.Hidden:
		return "The hidden calls give the right results"
	}
	return "The examples give the right results"
}

// Probe names the probe function that gives the function's tries one by one.
func (f Function) Probe() string { return "Hanpan" + f.Name }

// ProbeOfAll names the probe function that gives them all at once.
func (f Function) ProbeOfAll() string { return "HanpanAll" + f.Name }

var functionName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(Examples|Hidden)(\d{1,3})(\D|$)`) })

func parse(code []byte) *syntax.File {
	return syntax.Parse(source.File{Name: course.CallsFile, Data: code})[0]
}

// Functions returns the functions of a calls.go by task, each task's examples first.
func Functions(code []byte) []Function { return functionsOf(parse(code)) }

func functionsOf(file *syntax.File) (all []Function) {
	for _, d := range syntax.Decls(file) {
		decl, ok := d.Node.(*ast.FuncDecl)
		parts := functionName().FindStringSubmatch(d.Names[0])
		if !ok || parts == nil || decl.Recv != nil {
			continue
		}
		f := Function{Name: d.Names[0], Hidden: parts[1] == "Hidden", Line: file.Line(decl.Pos()), decl: decl}
		f.Task, _ = strconv.Atoi(parts[2]) // it is only digits
		f.Title = titleOf(f)
		all = append(all, f)
	}
	rank := map[bool]int{true: 1}
	slices.SortStableFunc(all, func(a, b Function) int { return cmp.Or(a.Task-b.Task, rank[a.Hidden]-rank[b.Hidden]) })
	return all
}

func titleOf(f Function) string {
	comment := strings.TrimLeft(strings.TrimPrefix(strings.Join(strings.Fields(f.decl.Doc.Text()), " "), f.Name), ": ")
	sentence, _, _ := strings.Cut(comment+" ", ". ")
	return strings.TrimSpace(sentence)
}

// Check returns the first thing in a calls.go that cannot work, for a lesson of that many tasks.
func Check(code []byte, tasks int) error {
	file := parse(code)
	if file.Err != nil {
		return file.Err
	}
	problem := func(line int, format string, args ...any) error {
		return fmt.Errorf("%s:%d: %s", course.CallsFile, line, fmt.Sprintf(format, args...))
	}
	functions := functionsOf(file)
	for _, d := range syntax.Decls(file) {
		for _, name := range d.Names {
			isFunction := slices.ContainsFunc(functions, func(f Function) bool { return f.Name == name })
			if ast.IsExported(name) && !isFunction && !strings.Contains(name, ".") {
				return problem(file.Line(d.Node.Pos()), "%s is not named like Examples1 or Hidden1. If it is a helper, start its name in lower case, so that no student's name can clash with it", name)
			}
		}
	}
	for _, f := range functions {
		if f.Task < 1 || f.Task > tasks {
			return problem(f.Line, "%s is for task %d, but the solution marks tasks 1 to %d", f.Name, f.Task, tasks)
		}
		if !hasSignature(f.decl) {
			return problem(f.Line, "declare it as func %s(try func(...any)), or with a random source as func %[1]s(try func(...any), r *rand.Rand)", f.Name)
		}
	}
	for _, spec := range file.Tree.Imports {
		if syntax.ImportPath(spec) == "math/rand" {
			return problem(file.Line(spec.Pos()), `import "math/rand/v2", as the course does`)
		}
	}
	if loops := syntax.MapLoops(file.File); loops != nil {
		return problem(loops[0], "a range over a map takes another order in each run. Range over a slice")
	}
	for task := 1; task <= tasks; task++ {
		if !slices.ContainsFunc(functions, func(f Function) bool { return f.Task == task && !f.Hidden }) {
			return fmt.Errorf("%s has no examples for task %d, so a student could not check it. Add func Examples%[2]d(try func(...any))", course.CallsFile, task)
		}
	}
	return nil
}

func isTry(t ast.Expr) bool {
	f, ok := t.(*ast.FuncType)
	if !ok || f.Params.NumFields() != 1 || f.Results != nil {
		return false
	}
	return slices.Contains([]string{"...any", "...interface{}"}, types.ExprString(f.Params.List[0].Type))
}

func isRand(t ast.Expr) bool { return types.ExprString(t) == "*rand.Rand" }

func hasSignature(f *ast.FuncDecl) bool {
	params := f.Type.Params
	if f.Body == nil || f.Type.Results != nil || f.Type.TypeParams != nil || params.NumFields() == 0 || !isTry(params.List[0].Type) {
		return false
	}
	return params.NumFields() == 1 || params.NumFields() == 2 && isRand(params.List[len(params.List)-1].Type)
}

// ExamplesOnly returns a calls.go with nothing but its examples, and the helpers that they use.
func ExamplesOnly(code []byte) []byte {
	file := parse(code)
	var roots []string
	for _, f := range functionsOf(file) {
		if !f.Hidden {
			roots = append(roots, f.Name)
		}
	}
	return syntax.Only(file, syntax.Needed([]source.File{file.File}, roots)).Data
}
