package tracer

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
	"hanpan/internal/trace"
)

const (
	kitName   = "hanpantrace"
	kitImport = "; import " + kitName + ` "hanpan/checker/internal/tracekit"`
)

// site is a place that reports a step.
type site struct {
	trace.Step
	// lastLine ends what runs at the site.
	lastLine int
	// captured are the variables that a function literal has from around it.
	captured []string
}

// instrumenter makes the edits for one file.
type instrumenter struct {
	*syntax.Package
	file *syntax.File
	// path and line are what a step calls the file, and each of its lines. Line 0 has no steps.
	path string
	line func(token.Pos) int

	sites *[]site
	edits []syntax.Edit
}

// function is one, named or not, that is being instrumented.
type function struct {
	*instrumenter
	name string
	node ast.Node
	// outer are the variables from outside it that it shows.
	outer []*types.Var
	// places are the variables whose address is taken.
	places map[*types.Var]bool
	loops  []trace.Loop
}

func (in *instrumenter) declaration(d syntax.Decl, name string) {
	for n := range ast.Preorder(d.Node) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body != nil {
				in.function(name, d.Node, n, n.Type, n.Body)
			}
		case *ast.FuncLit:
			in.function(lang.Text("a function in {function}", name), d.Node, n, n.Type, n.Body)
		}
	}
}

func (in *instrumenter) apply() source.File {
	if in.edits == nil {
		return in.file.File
	}
	return in.file.Apply(append(in.edits, syntax.Insert(in.file.Tree.Name.End(), kitImport))...)
}

func (in *instrumenter) insert(at token.Pos, format string, args ...any) {
	in.edits = append(in.edits, syntax.Insert(at, fmt.Sprintf(format, args...)))
}

func (in *instrumenter) function(name string, declaration, node ast.Node, signature *ast.FuncType, body *ast.BlockStmt) {
	f := &function{instrumenter: in, name: name, node: node, outer: in.outerVariables(node), places: in.addressed(declaration)}
	results := in.nameResults(signature.Results)
	in.insert(body.Lbrace+1, " hanpanCall := %s.Enter(); if hanpanCall != nil { defer func() { hanpanCall.Leave(%s) }() }; ", kitName, strings.Join(results, ", "))
	f.step(body.Lbrace+1, trace.Enters, signature, nil)
	f.statements(body)
	// The last statement's work would otherwise never be seen.
	if results == nil && len(body.List) > 0 {
		in.insert(body.Rbrace, "; ")
		f.step(body.Rbrace, trace.Runs, &ast.EmptyStmt{Semicolon: body.Rbrace}, nil)
	}
}

// nameResults gives every result a name, by which a deferred call can read it.
func (in *instrumenter) nameResults(results *ast.FieldList) (names []string) {
	if results == nil {
		return nil
	}
	for _, field := range results.List {
		for _, name := range field.Names {
			if names = append(names, name.Name); name.Name == "_" {
				names[len(names)-1] = fmt.Sprint("hanpanResult", len(names))
				in.edits = append(in.edits, syntax.Replace(name, names[len(names)-1]))
			}
		}
		if field.Names == nil {
			names = append(names, fmt.Sprint("hanpanResult", len(names)+1))
			if results.Opening.IsValid() {
				in.insert(field.Pos(), "%s ", names[len(names)-1])
			} else {
				in.insert(field.Pos(), "(%s ", names[0])
				in.insert(field.End(), ")")
			}
		}
	}
	return names
}

// outerVariables returns those of other functions that a function uses, and those of the package that it assigns to.
func (in *instrumenter) outerVariables(node ast.Node) (outer []*types.Var) {
	add := func(x ast.Expr, ofPackage bool) {
		v := in.rootOf(x)
		if v != nil && v.Pkg() == in.Own && !holds(node, v.Pos()) && (v.Parent() == in.Own.Scope()) == ofPackage && !slices.Contains(outer, v) {
			outer = append(outer, v)
		}
	}
	for n := range ast.Preorder(node) {
		switch n := n.(type) {
		case *ast.Ident:
			add(n, false)
		case *ast.IncDecStmt:
			add(n.X, true)
		case *ast.AssignStmt:
			for _, x := range n.Lhs {
				add(x, true)
			}
		}
	}
	return outer
}

// addressed returns the variables that a pointer or a slice may lead to.
func (in *instrumenter) addressed(declaration ast.Node) map[*types.Var]bool {
	places := map[*types.Var]bool{}
	for n := range ast.Preorder(declaration) {
		switch n := n.(type) {
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				places[in.rootOf(n.X)] = true
			}
		case *ast.SliceExpr:
			if _, isArray := in.TypeOf(n.X).Underlying().(*types.Array); isArray {
				places[in.rootOf(n.X)] = true
			}
		case *ast.SelectorExpr:
			if method, ok := in.Uses[n.Sel].(*types.Func); ok && method.Signature().Recv() != nil && isPointer(method.Signature().Recv().Type()) && !isPointer(in.TypeOf(n.X)) {
				places[in.rootOf(n.X)] = true
			}
		}
	}
	return places
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}

// rootOf returns the variable that x is, or is reached from, or nil.
func (in *instrumenter) rootOf(x ast.Expr) *types.Var {
	switch x := x.(type) {
	case *ast.Ident:
		if v, ok := in.Uses[x].(*types.Var); ok && !v.IsField() {
			return v
		}
	case *ast.SelectorExpr:
		return in.rootOf(x.X)
	case *ast.IndexExpr:
		return in.rootOf(x.X)
	}
	return nil
}

func holds(n ast.Node, pos token.Pos) bool { return n.Pos() <= pos && pos < n.End() }

// statements instruments those under a node, apart from those of function literals.
func (f *function) statements(root ast.Node) {
	ast.Inspect(root, func(n ast.Node) bool {
		if _, isLiteral := n.(*ast.FuncLit); isLiteral {
			return false
		}
		if body := syntax.LoopBody(n); body != nil {
			f.loop(n, body)
			return false
		}
		for _, s := range syntax.Statements(n) {
			if f.isStep(s) {
				f.step(s.Pos(), trace.Runs, s, nil)
			}
		}
		switch n := n.(type) {
		case *ast.IfStmt:
			if next, ok := n.Else.(*ast.IfStmt); ok {
				f.test(next.Cond, trace.Runs, nil)
			}
		case *ast.SwitchStmt:
			for _, c := range n.Body.List {
				if tests := c.(*ast.CaseClause).List; n.Tag == nil && tests != nil {
					f.test(tests[0], trace.Runs, nil)
				}
			}
		}
		return true
	})
}

func (f *function) isStep(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.ForStmt:
		// The test of a loop is its step, unless something is called before that.
		return s.Init != nil && hasCall(s.Init)
	case *ast.AssignStmt:
		return f.file.Text(s.Lhs[0]) != "_" || len(s.Lhs) > 1 || hasCall(s)
	}
	return !syntax.IsCase(s)
}

func hasCall(root ast.Node) bool {
	for n := range ast.Preorder(root) {
		if _, ok := n.(*ast.CallExpr); ok {
			return true
		}
	}
	return false
}

func (f *function) loop(loop ast.Node, body *ast.BlockStmt) {
	outer := f.loops
	f.loops = append(slices.Clone(outer), trace.Loop{ID: int(loop.Pos()), Line: f.line(loop.Pos())})
	if counted, ok := loop.(*ast.ForStmt); ok && counted.Cond != nil {
		f.test(counted.Cond, trace.Turns, loop)
	} else {
		f.step(body.Lbrace+1, trace.Turns, loop, loop)
	}
	f.statements(body)
	f.loops = outer
}

// step puts a step among statements. It is of the code of n, and starts a turn of loop if that is set.
func (f *function) step(at token.Pos, event trace.Event, n, loop ast.Node) {
	if f.line(n.Pos()) > 0 {
		f.insert(at, "if hanpanCall.At() { %s }; ", f.report(at, event, n, loop))
	}
}

// test puts a step before a condition.
func (f *function) test(condition ast.Expr, event trace.Event, loop ast.Node) {
	f.insert(condition.Pos(), "hanpanCall.At() && %s || ", f.report(condition.Pos(), event, condition, loop))
}

// report adds a site, and returns the call that reports it.
func (f *function) report(at token.Pos, event trace.Event, n, loop ast.Node) string {
	s := site{Step: trace.Step{Event: event, File: f.path, Line: f.line(n.Pos()), Func: f.name, Loops: f.loops}, lastLine: f.line(n.End())}
	arguments := []string{fmt.Sprint(len(*f.sites))}
	innermost := f.Own.Scope().Innermost(at)
	for _, v := range slices.Concat(f.outer, slices.DeleteFunc(f.Locals(at), func(v *types.Var) bool { return !holds(f.node, v.Pos()) })) {
		if _, meant := innermost.LookupParent(v.Name(), at); meant != v {
			continue
		}
		s.Vars = append(s.Vars, trace.Var{Name: v.Name(), OfLoop: loop != nil && holds(loop, v.Pos())})
		if slices.Contains(f.outer, v) {
			s.captured = append(s.captured, v.Name())
		}
		if arguments = append(arguments, v.Name()); f.places[v] {
			arguments[len(arguments)-1] = kitName + ".Place(&" + v.Name() + ")"
		}
	}
	*f.sites = append(*f.sites, s)
	return "hanpanCall.Step(" + strings.Join(arguments, ", ") + ")"
}
