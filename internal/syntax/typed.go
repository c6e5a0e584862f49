package syntax

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"hanpan/internal/source"
)

// Package is the files of one package, with their types.
type Package struct {
	*types.Info
	Files []*File
	// Own is the package itself.
	Own    *types.Package
	Errors []types.Error
}

// Checker finds the types in a package's files. It returns nil if one does not parse.
type Checker func(files []source.File) *Package

// Check is a Checker. Without an importer, only the types that the package spells out itself are found.
func Check(files []source.File, imports types.Importer) *Package {
	set := token.NewFileSet()
	p := &Package{Info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{},
	}}
	var trees []*ast.File
	for _, f := range files {
		tree, err := parser.ParseFile(set, f.Name, f.Data, parser.SkipObjectResolution)
		if err != nil {
			return nil
		}
		p.Files, trees = append(p.Files, &File{File: f, Tree: tree, lines: set.File(tree.FileStart)}), append(trees, tree)
	}
	config := types.Config{Importer: imports, Error: func(err error) {
		found, _ := errors.AsType[types.Error](err)
		p.Errors = append(p.Errors, found)
	}}
	p.Own, _ = config.Check("", set, trees, p.Info)
	return p
}

// FileAt returns the file that holds a position, or nil.
func (p *Package) FileAt(pos token.Pos) *File {
	if i := slices.IndexFunc(p.Files, func(f *File) bool { return f.Tree.FileStart <= pos && pos <= f.Tree.FileEnd }); i >= 0 {
		return p.Files[i]
	}
	return nil
}

// Imported returns a name of another package in full, such as time.Sleep, or else "".
func (p *Package) Imported(n ast.Node) string {
	if selector, ok := n.(*ast.SelectorExpr); ok {
		qualifier, _ := selector.X.(*ast.Ident)
		if name, ok := p.Uses[qualifier].(*types.PkgName); ok {
			return name.Imported().Path() + "." + selector.Sel.Name
		}
	}
	return ""
}

// Locals returns the parameters and variables that can be named at a position, in the order of their declaration.
func (p *Package) Locals(pos token.Pos) (visible []*types.Var) {
	innermost := p.Own.Scope().Innermost(pos)
	for scope := innermost; scope != nil && scope != p.Own.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			_, meant := innermost.LookupParent(name, pos)
			if v, ok := scope.Lookup(name).(*types.Var); ok && meant == v {
				visible = append(visible, v)
			}
		}
	}
	slices.SortFunc(visible, func(a, b *types.Var) int { return int(a.Pos() - b.Pos()) })
	return visible
}

// Statements returns the statements of a block or a case. Those of a switch's or a select's own block are its cases.
func Statements(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	case *ast.CommClause:
		return n.Body
	}
	return nil
}

// IsCase reports whether n is a case of a switch or a select.
func IsCase(n ast.Node) bool {
	switch n.(type) {
	case *ast.CaseClause, *ast.CommClause:
		return true
	}
	return false
}

// LoopBody returns nil unless n is a loop.
func LoopBody(n ast.Node) *ast.BlockStmt {
	switch n := n.(type) {
	case *ast.ForStmt:
		return n.Body
	case *ast.RangeStmt:
		return n.Body
	}
	return nil
}

// AsIn returns a test of whether a declaration stands, layout aside, as it does in a starter.
// It is given if it also has no TODO mark there.
func AsIn(starter []source.File) func(Decl) (untouched, given bool) {
	hasTodo := map[string]bool{}
	for _, d := range Decls(Parse(starter...)...) {
		hasTodo[Part{Decl: d, Node: d.Node}.Code()] = d.HasTodo()
	}
	return func(d Decl) (untouched, given bool) {
		isTask, untouched := hasTodo[Part{Decl: d, Node: d.Node}.Code()]
		return untouched, untouched && !isTask
	}
}
