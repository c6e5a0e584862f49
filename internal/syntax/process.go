package syntax

import (
	"go/ast"
	"go/token"
	"slices"
)

// AffectsProcess reports whether a file could disturb other code in its
// process and leave no goroutine to show it: it sets a timer that runs a
// function later, or assigns to a variable of another package.
func AffectsProcess(f *File) bool {
	isImported := func(target ast.Expr) bool {
		selector, ok := target.(*ast.SelectorExpr)
		return ok && slices.ContainsFunc(f.Tree.Imports, func(spec *ast.ImportSpec) bool { return ImportName(spec) == f.Text(selector.X) })
	}
	for n := range ast.Preorder(f.Tree) {
		switch n := n.(type) {
		case *ast.Ident:
			if n.Name == "AfterFunc" {
				return true
			}
		case *ast.AssignStmt:
			if n.Tok != token.DEFINE && slices.ContainsFunc(n.Lhs, isImported) {
				return true
			}
		}
	}
	return false
}
