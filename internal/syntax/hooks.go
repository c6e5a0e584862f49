package syntax

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"

	"hanpan/internal/source"
)

// hooksName is what a file calls package hooks.
const hooksName = "hanpanhooks"

// AddHooks returns a package's files with calls of package hooks, at
// hooksPath, wherever Go leaves something to chance. It returns nil if there is no such place.
func AddHooks(files []source.File, hooksPath string) []source.File {
	if !slices.ContainsFunc(files, mayNeedHooks) {
		return nil
	}
	parsed, info := typeCheck(files)
	hooked, changed := slices.Clone(files), false
	for i, f := range parsed {
		edits := slices.Concat(hookMaps(f, info), hookCalls(f, info), hookStatements(f))
		// Code that itself names the hooks must not come to compile through them.
		if len(edits) == 0 || Qualifiers(f.Tree)[hooksName] {
			continue
		}
		edits = append(edits, Insert(f.Tree.Name.End(), fmt.Sprintf("; import %s %q", hooksName, hooksPath)))
		hooked[i], changed = f.Apply(edits...), true
	}
	if !changed {
		return nil
	}
	return hooked
}

// mayNeedHooks spares most lessons the time of a type check.
func mayNeedHooks(f source.File) bool {
	return slices.ContainsFunc([]string{"map", "go ", "go\t", `"sync`, `"time"`, `"runtime"`}, func(sign string) bool {
		return bytes.Contains(f.Data, []byte(sign))
	})
}

// typeCheck finds the types that a package spells out itself. It reads no
// imports, so theirs stay unknown. It returns nothing if a file does not parse.
func typeCheck(files []source.File) ([]*File, *types.Info) {
	set := token.NewFileSet()
	var parsed []*File
	var trees []*ast.File
	for _, f := range files {
		tree, err := parser.ParseFile(set, f.Name, f.Data, parser.SkipObjectResolution)
		if err != nil {
			return nil, nil
		}
		parsed, trees = append(parsed, &File{File: f, Tree: tree, lines: set.File(tree.FileStart)}), append(trees, tree)
	}
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{}}
	_, _ = (&types.Config{Error: func(error) {}}).Check("", set, trees, info) // the compiler reports errors
	return parsed, info
}

func wrap(n ast.Node, hook string) []Edit {
	return []Edit{Insert(n.Pos(), hooksName+"."+hook+"("), Insert(n.End(), ")")}
}

// imported returns a name of another package in full, such as time.Sleep, or else "".
func imported(n ast.Node, info *types.Info) string {
	if selector, ok := n.(*ast.SelectorExpr); ok {
		qualifier, _ := selector.X.(*ast.Ident)
		if name, ok := info.Uses[qualifier].(*types.PkgName); ok {
			return name.Imported().Path() + "." + selector.Sel.Name
		}
	}
	return ""
}

func hookMaps(f *File, info *types.Info) (edits []Edit) {
	for n := range ast.Preorder(f.Tree) {
		if loop, ok := n.(*ast.RangeStmt); ok && isMap(loop.X, info) {
			edits = append(edits, wrap(loop.X, "All")...)
		}
		if slices.Contains([]string{"maps.All", "maps.Keys", "maps.Values"}, imported(n, info)) {
			qualifier := n.(*ast.SelectorExpr).X
			keepImport := "\nvar _ = " + f.Text(qualifier) + ".Clone[map[int]int]\n"
			edits = append(edits, Replace(qualifier, hooksName), Insert(f.Tree.FileEnd, keepImport))
		}
	}
	return edits
}

// MapLoops returns the lines on which a file ranges over a map whose type it spells out.
func MapLoops(file source.File) (lines []int) {
	parsed, info := typeCheck([]source.File{file})
	for _, f := range parsed {
		for n := range ast.Preorder(f.Tree) {
			if loop, ok := n.(*ast.RangeStmt); ok && isMap(loop.X, info) {
				lines = append(lines, f.Line(loop.Pos()))
			}
		}
	}
	return lines
}

func isMap(x ast.Expr, info *types.Info) bool {
	t := info.TypeOf(x)
	if t == nil {
		return false
	}
	_, ok := t.Underlying().(*types.Map)
	return ok
}

func hookCalls(f *File, info *types.Info) (edits []Edit) {
	for n := range ast.Preorder(f.Tree) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch name := imported(call.Fun, info); {
		case name == "runtime.NumCPU":
			edits = append(edits, wrap(call, "Cores")...)
		case len(call.Args) == 0:
		case name == "time.Sleep", name == "time.After", name == "time.AfterFunc", name == "time.NewTimer":
			edits = append(edits, wrap(call.Args[0], "Wait")...)
		case name == "runtime.GOMAXPROCS":
			edits = append(edits, wrap(call.Args[0], "KeepThreads")...)
		}
	}
	return edits
}

// hookStatements lets goroutines take turns before each statement, and in the middle of x = append(x, …).
func hookStatements(f *File) (edits []Edit) {
	if !isConcurrent(f) {
		return nil
	}
	for n := range ast.Preorder(f.Tree) {
		var statements []ast.Stmt
		switch n := n.(type) {
		case *ast.BlockStmt:
			statements = n.List
		case *ast.CaseClause:
			statements = n.Body
		case *ast.CommClause:
			statements = n.Body
		case *ast.AssignStmt:
			if call, ok := n.Rhs[0].(*ast.CallExpr); ok && f.Text(call.Fun) == "append" {
				edits = append(edits, wrap(call, "Yielded")...)
			}
		}
		for _, statement := range statements {
			switch statement.(type) {
			case *ast.CaseClause, *ast.CommClause:
			default:
				edits = append(edits, Insert(statement.Pos(), hooksName+".Yield(); "))
			}
		}
	}
	return edits
}

func isConcurrent(f *File) bool {
	for n := range ast.Preorder(f.Tree) {
		if _, ok := n.(*ast.GoStmt); ok {
			return true
		}
	}
	return slices.ContainsFunc(f.Tree.Imports, func(spec *ast.ImportSpec) bool {
		return ImportPath(spec) == "sync" || ImportPath(spec) == "sync/atomic"
	})
}
