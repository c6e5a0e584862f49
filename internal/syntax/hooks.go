package syntax

import (
	"bytes"
	"fmt"
	"go/ast"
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
	info := Check(files, nil)
	if info == nil {
		return nil
	}
	hooked, changed := slices.Clone(files), false
	for i, f := range info.Files {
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

func wrap(n ast.Node, hook string) []Edit {
	return []Edit{Insert(n.Pos(), hooksName+"."+hook+"("), Insert(n.End(), ")")}
}

func hookMaps(f *File, info *Package) (edits []Edit) {
	for n := range ast.Preorder(f.Tree) {
		if loop, ok := n.(*ast.RangeStmt); ok && isMap(loop.X, info) {
			edits = append(edits, wrap(loop.X, "All")...)
		}
		if slices.Contains([]string{"maps.All", "maps.Keys", "maps.Values"}, info.Imported(n)) {
			qualifier := n.(*ast.SelectorExpr).X
			keepImport := "\nvar _ = " + f.Text(qualifier) + ".Clone[map[int]int]\n"
			edits = append(edits, Replace(qualifier, hooksName), Insert(f.Tree.FileEnd, keepImport))
		}
	}
	return edits
}

// MapLoops returns the lines on which a file ranges over a map whose type it spells out.
func MapLoops(file source.File) (lines []int) {
	info := Check([]source.File{file}, nil)
	if info == nil {
		return nil
	}
	for n := range ast.Preorder(info.Files[0].Tree) {
		if loop, ok := n.(*ast.RangeStmt); ok && isMap(loop.X, info) {
			lines = append(lines, info.Files[0].Line(loop.Pos()))
		}
	}
	return lines
}

func isMap(x ast.Expr, info *Package) bool {
	t := info.TypeOf(x)
	if t == nil {
		return false
	}
	_, ok := t.Underlying().(*types.Map)
	return ok
}

func hookCalls(f *File, info *Package) (edits []Edit) {
	for n := range ast.Preorder(f.Tree) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch name := info.Imported(call.Fun); {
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
		if assignment, ok := n.(*ast.AssignStmt); ok {
			if call, ok := assignment.Rhs[0].(*ast.CallExpr); ok && f.Text(call.Fun) == "append" {
				edits = append(edits, wrap(call, "Yielded")...)
			}
		}
		for _, statement := range Statements(n) {
			if !IsCase(statement) {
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
