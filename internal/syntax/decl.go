package syntax

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/source"
)

// Decl is a top-level declaration, other than of imports.
type Decl struct {
	File *File
	Node ast.Decl
	// Names are what it declares. A method is named like Hand.Sum.
	Names []string
}

// Decls returns the declarations of files, in order.
func Decls(files ...*File) []Decl {
	var decls []Decl
	for _, f := range files {
		for _, node := range f.Tree.Decls {
			if names := declared(node); names != nil {
				decls = append(decls, Decl{f, node, names})
			}
		}
	}
	return decls
}

func declared(node ast.Decl) []string {
	var names []string
	switch node := node.(type) {
	case *ast.FuncDecl:
		name := node.Name.Name
		if node.Recv != nil && len(node.Recv.List) > 0 {
			for n := range ast.Preorder(node.Recv.List[0].Type) {
				if receiver, ok := n.(*ast.Ident); ok {
					return []string{receiver.Name + "." + name}
				}
			}
		}
		return []string{name}
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}

// Start returns where the declaration begins, with its comment.
func (d Decl) Start() token.Pos {
	var doc *ast.CommentGroup
	switch node := d.Node.(type) {
	case *ast.FuncDecl:
		doc = node.Doc
	case *ast.GenDecl:
		doc = node.Doc
	}
	if doc != nil {
		return doc.Pos()
	}
	return d.Node.Pos()
}

// HasTodo reports whether a comment in or above the declaration marks it as a task. In a starter, any other is given.
func (d Decl) HasTodo() bool { return d.Tasks() != nil }

// Tasks returns the numbers in the declaration's TODO marks.
func (d Decl) Tasks() (tasks []int) {
	for _, c := range d.File.Tree.Comments {
		if c.Pos() < d.Start() || d.File.Line(c.Pos()) > d.File.Line(d.Node.End()) {
			continue
		}
		for _, rest := range strings.Split(c.Text(), course.TodoMark)[1:] {
			digits, _, _ := strings.Cut(rest, ")")
			if task, _ := strconv.Atoi(digits); !slices.Contains(tasks, task) {
				tasks = append(tasks, task)
			}
		}
	}
	return tasks
}

// Without returns the files without the declarations that drop accepts, and
// without the imports that only those used.
func Without(files []*File, drop func(Decl) bool) []source.File {
	var kept []source.File
	for _, f := range files {
		var edits []Edit
		for _, d := range Decls(f) {
			if drop(d) {
				edits = append(edits, Edit{From: d.Start(), To: d.Node.End()})
			}
		}
		if edits == nil {
			kept = append(kept, f.File)
		} else {
			kept = append(kept, MuteUnusedImports(f.Apply(edits...)))
		}
	}
	return kept
}

// Overlay returns base with the declarations of top in place of its own of the same names.
func Overlay(base []source.File, top source.File) []source.File {
	replaced := map[string]bool{}
	for _, d := range Decls(Parse(top)...) {
		for _, name := range d.Names {
			replaced[name] = name != "_"
		}
	}
	files := Without(Parse(base...), func(d Decl) bool {
		return slices.ContainsFunc(d.Names, func(name string) bool { return replaced[name] })
	})
	top.Name = "overlay-" + top.Name
	return append(files, MuteUnusedImports(top))
}
