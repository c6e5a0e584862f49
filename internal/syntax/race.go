package syntax

import (
	"go/ast"
	"go/token"
)

// Races returns the variables that goroutines started in a loop all assign
// to, with no lock in sight. It judges by syntax alone, so it can only advise.
func Races(f *File) []*ast.Ident {
	var found []*ast.Ident
	ast.PreorderStack(f.Tree, nil, func(n ast.Node, around []ast.Node) bool {
		goroutine, loop := started(n), innermostLoop(around)
		if goroutine == nil || loop == nil || takesTurns(goroutine) {
			return true
		}
		passOver := definedIn(loop)
		for _, variable := range assignedIn(goroutine) {
			if !passOver[variable.Name] {
				passOver[variable.Name] = true
				found = append(found, variable)
			}
		}
		return false
	})
	return found
}

// started returns the function of "go func() {…}()" or "wg.Go(func() {…})", or nil.
func started(n ast.Node) (goroutine *ast.FuncLit) {
	switch n := n.(type) {
	case *ast.GoStmt:
		goroutine, _ = n.Call.Fun.(*ast.FuncLit)
	case *ast.CallExpr:
		if callsMethod(n, "Go") && len(n.Args) == 1 {
			goroutine, _ = n.Args[0].(*ast.FuncLit)
		}
	}
	return goroutine
}

func callsMethod(call *ast.CallExpr, name string) bool {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	return ok && selector.Sel.Name == name
}

func innermostLoop(around []ast.Node) (loop ast.Node) {
	for _, n := range around {
		switch n.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			loop = n
		}
	}
	return loop
}

// takesTurns looks for a mutex, a sync.Once, or a channel that is used as a lock.
func takesTurns(goroutine *ast.FuncLit) bool {
	for n := range ast.Preorder(goroutine) {
		statement, ok := n.(*ast.ExprStmt)
		if !ok {
			continue
		}
		switch x := statement.X.(type) {
		case *ast.UnaryExpr:
			return true
		case *ast.CallExpr:
			if callsMethod(x, "Lock") || callsMethod(x, "Do") {
				return true
			}
		}
	}
	return false
}

// definedIn returns the names that each pass of a loop may have to itself.
func definedIn(loop ast.Node) map[string]bool {
	names := map[string]bool{"_": true}
	for n := range ast.Preorder(loop) {
		var defined []*ast.Ident
		switch n := n.(type) {
		case *ast.Field:
			defined = n.Names
		case *ast.ValueSpec:
			defined = n.Names
		case *ast.RangeStmt:
			defined = variables(n.Key, n.Value)
		case *ast.AssignStmt:
			if n.Tok == token.DEFINE {
				defined = variables(n.Lhs...)
			}
		}
		for _, name := range defined {
			names[name.Name] = true
		}
	}
	return names
}

func assignedIn(goroutine *ast.FuncLit) (assigned []*ast.Ident) {
	for n := range ast.Preorder(goroutine) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			assigned = append(assigned, variables(n.Lhs...)...)
		case *ast.IncDecStmt:
			assigned = append(assigned, variables(n.X)...)
		}
	}
	return assigned
}

// variables leaves out elements and fields, which goroutines may rightly share out.
func variables(targets ...ast.Expr) (names []*ast.Ident) {
	for _, target := range targets {
		if name, ok := target.(*ast.Ident); ok {
			names = append(names, name)
		}
	}
	return names
}
