package calls

import (
	"fmt"
	"go/ast"
	"slices"

	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// PackageType is a type that the checker adds to the package under test. By it the
// probe tells that package's types from others, and uses its import whatever is missing.
const PackageType = "HanpanPackage"

// kit is what a probe calls package callkit.
const kit = "hanpankit"

// Probe returns an added lesson's calls as a probe: in a package of their own,
// and telling callkit, at kitPath, of each step. Every line stays where it was.
func Probe(l *course.Lesson, kitPath string) source.File {
	file := parse(l.CheckFile(course.CallsFile))
	lesson := newCallees(file, syntax.Parse(l.Starter()...))
	edits := []syntax.Edit{syntax.Insert(file.Tree.Name.End(), fmt.Sprintf("; import . %q; import %s %q", course.LessonsPath+l.ID, kit, kitPath))}
	for _, d := range syntax.Decls(file) {
		if f, ok := d.Node.(*ast.FuncDecl); ok && f.Body != nil {
			edits = append(edits, newSteps(file, lesson, f).edits()...)
		}
	}
	probe := file.Apply(edits...)
	probe.Data = fmt.Appendf(probe.Data, "\nvar hanpanLesson %s\n", PackageType)
	for _, f := range functionsOf(file) {
		arguments, seed := "try", "seed"
		if f.decl.Type.Params.NumFields() == 2 {
			arguments = "try, r"
		}
		if !f.Hidden {
			seed = "0" // their results are handed out
		}
		function := fmt.Sprintf("%s.Function{Lesson: hanpanLesson, Name: %q, Run: func(try func(...any), r *%[1]s.Rand) { %[2]s(%s) }}", kit, f.Name, arguments)
		probe.Data = fmt.Appendf(probe.Data, "func %s(seed uint64) %s.Sequence { return %s.InTurn(%s) }\n", f.Probe(), kit, function, seed)
		probe.Data = fmt.Appendf(probe.Data, "func %s(seed uint64) []%s.Tried { return %s.All(%s) }\n", f.ProbeOfAll(), kit, function, seed)
	}
	return syntax.MuteUnusedImports(probe)
}

// callees tells, by their names, which calls run the code under test.
type callees struct {
	// functions are the lesson's, by their key. helpers are those of the calls, and true if they call one.
	functions, helpers map[string]bool
	// single holds the helpers that have one result.
	single  map[string]bool
	imports []string
	// sources are the names of the parameters that are random sources.
	sources []string
}

func newCallees(file *syntax.File, starter []*syntax.File) *callees {
	c := &callees{functions: map[string]bool{}, helpers: map[string]bool{}, single: map[string]bool{}, sources: parameters(file.Tree, isRand)}
	for _, d := range syntax.Decls(starter...) {
		if _, ok := d.Node.(*ast.FuncDecl); ok {
			c.functions[syntax.KeyOf(d.Names[0])] = true
		}
	}
	for _, spec := range file.Tree.Imports {
		c.imports = append(c.imports, syntax.ImportName(spec))
	}
	decls := syntax.Decls(file)
	for range decls { // enough rounds for the longest chain of helpers
		for _, d := range decls {
			if f, ok := d.Node.(*ast.FuncDecl); ok {
				key := syntax.KeyOf(d.Names[0])
				c.helpers[key], c.single[key] = c.reachedIn(f), f.Type.Results.NumFields() == 1
			}
		}
	}
	return c
}

// parameters returns the names of the parameters under a node whose type matches.
func parameters(root ast.Node, match func(ast.Expr) bool) (names []string) {
	for n := range ast.Preorder(root) {
		if field, ok := n.(*ast.Field); ok && match(field.Type) {
			for _, name := range field.Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

func isOneOf(e ast.Expr, names []string) bool {
	name, ok := e.(*ast.Ident)
	return ok && slices.Contains(names, name.Name)
}

// keyOf returns the key of what is called, or "" for a function of another package or of a random source.
func (c *callees) keyOf(call *ast.CallExpr) string {
	callee := call.Fun
	if generic, ok := callee.(*ast.IndexExpr); ok {
		callee = generic.X
	}
	switch callee := callee.(type) {
	case *ast.Ident:
		return callee.Name
	case *ast.SelectorExpr:
		if !isOneOf(callee.X, c.imports) && !isOneOf(callee.X, c.sources) {
			return "." + callee.Sel.Name
		}
	}
	return ""
}

// reachedIn reports whether a node calls the code under test, itself or through a helper.
func (c *callees) reachedIn(root ast.Node) bool {
	for n := range ast.Preorder(root) {
		if call, ok := n.(*ast.CallExpr); ok && (c.functions[c.keyOf(call)] || c.helpers[c.keyOf(call)]) {
			return true
		}
	}
	return false
}
