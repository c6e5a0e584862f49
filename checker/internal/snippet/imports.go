package snippet

import (
	"go/ast"
	"go/token"
	"slices"

	"hanpan/checker/internal/hidden"
	"hanpan/internal/course"
	"hanpan/internal/policy"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// Needs is what code uses without saying so.
type Needs struct {
	// Imports are the paths of standard packages and earlier lessons.
	Imports []string
	// Bare and Qualified are set if it uses the lesson's own names, without and with the package's.
	Bare, Qualified bool
	// Test means that only go test can compile it.
	Test bool
	// Free are the names that it uses and does not declare.
	Free map[string]bool
}

const goCmp = "github.com/google/go-cmp/cmp"

// undeclared returns the names that the code uses bare and does not declare, and what it selects from each.
func (s Snippet) undeclared() (free map[string]bool, selected map[string][]string) {
	local, free, selected := namesIn(s.File)
	if main := Function(s.File, "main"); main != nil && s.CodeLine(s.Line(main.Pos())) == 0 {
		delete(local, "main") // it is not the code's own
	}
	for name := range local {
		delete(free, name)
		delete(selected, name)
	}
	for _, spec := range s.Tree.Imports {
		delete(selected, syntax.ImportName(spec))
	}
	return free, selected
}

// standardPaths returns the paths of the standard packages that may be imported, by name.
func standardPaths() map[string]string {
	paths := map[string]string{}
	for _, path := range policy.Packages() {
		paths[syntax.PackageName(path)] = path // the last rand is math/rand/v2
	}
	return paths
}

// StandardNeeds is Needs for code that stands alone, and sees no lesson.
func (s Snippet) StandardNeeds() (needs Needs) {
	if s.IsWhole {
		return needs
	}
	_, selected := s.undeclared()
	for name, path := range standardPaths() {
		if selected[name] != nil {
			needs.Imports = append(needs.Imports, path)
		}
	}
	slices.Sort(needs.Imports)
	return needs
}

// Needs takes the lesson's own names from those files, and its exported ones from the lesson too.
func (s Snippet) Needs(l *course.Lesson, own []source.File) Needs {
	if s.IsWhole {
		return Needs{}
	}
	free, selected := s.undeclared()
	needs := Needs{Free: free}
	for _, d := range syntax.Decls(syntax.Parse(own...)...) {
		for _, name := range d.Names {
			needs.Bare = needs.Bare || free[name]
			needs.Qualified = needs.Qualified || slices.Contains(selected[l.Package], name)
		}
	}
	paths := standardPaths()
	paths["testing"] = "testing"
	if slices.Contains(selected["cmp"], "Diff") || slices.Contains(selected["cmp"], "Equal") {
		paths["cmp"] = goCmp
	}
	for _, other := range l.Course.Lessons() {
		if other.ID != l.ID && (!l.Follows(other.ID) || selected[other.Package] == nil) || other.Package == "main" {
			continue
		}
		for _, e := range syntax.Names(syntax.Parse(slices.Concat(other.Solution(), hidden.API(other))...)) {
			qualified := e.Exported() && slices.Contains(selected[other.Package], e.Name)
			if other.ID == l.ID {
				needs.Bare, needs.Qualified = needs.Bare || e.Exported() && free[e.Name], needs.Qualified || qualified
			} else if qualified || paths[other.Package] == "" {
				paths[other.Package] = course.LessonsPath + other.ID
			}
		}
	}
	if needs.Qualified {
		delete(paths, l.Package)
	}
	for name := range selected {
		if path := paths[name]; path != "" {
			needs.Imports, needs.Test = append(needs.Imports, path), needs.Test || path == "testing" || path == goCmp
		}
	}
	slices.Sort(needs.Imports)
	return needs
}

// namesIn returns the names that a file declares anywhere, those that it uses
// bare, and what it selects from each name.
func namesIn(f *syntax.File) (local, free map[string]bool, selected map[string][]string) {
	local, free, selected = map[string]bool{}, map[string]bool{}, map[string][]string{}
	notUses := map[ast.Node]bool{}
	declare := func(names ...*ast.Ident) {
		for _, name := range names {
			local[name.Name] = true
		}
	}
	for _, d := range syntax.Decls(f) {
		local[d.Names[0]] = true
	}
	for n := range ast.Preorder(f.Tree) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			notUses[n.Sel] = true
			if owner, ok := n.X.(*ast.Ident); ok {
				selected[owner.Name] = append(selected[owner.Name], n.Sel.Name)
			}
		case *ast.CompositeLit:
			// Outside a map or an array, a key is a field's name.
			_, isMap := n.Type.(*ast.MapType)
			_, isArray := n.Type.(*ast.ArrayType)
			for _, element := range n.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok && !isMap && !isArray {
					notUses[pair.Key] = true
				}
			}
		case *ast.FuncDecl:
			notUses[n.Name] = true
		case *ast.Field:
			for _, name := range n.Names {
				notUses[name], local[name.Name] = true, local[name.Name] || !name.IsExported()
			}
		case *ast.ValueSpec:
			declare(n.Names...)
		case *ast.AssignStmt:
			for _, left := range n.Lhs {
				if name, ok := left.(*ast.Ident); ok && n.Tok == token.DEFINE {
					declare(name)
				}
			}
		case *ast.Ident:
			free[n.Name] = free[n.Name] || !notUses[n]
		}
	}
	return local, free, selected
}
