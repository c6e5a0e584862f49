package calls

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"hanpan/internal/syntax"
)

// steps rewrites one function of the calls, so that a failure can be shown as
// the statements that led to it. An input is shown by its value. A variable that
// the code under test makes or may change is shown by name, with its statements.
type steps struct {
	file     *syntax.File
	lesson   *callees
	function *ast.FuncDecl
	tries    []string
	// statements are the simple ones that stand by themselves, and do not hand try on.
	statements []ast.Stmt
	// variables are all of the function's, and named those that are shown by name.
	variables, named []string

	all []syntax.Edit
}

func newSteps(file *syntax.File, lesson *callees, function *ast.FuncDecl) *steps {
	s := &steps{file: file, lesson: lesson, function: function, tries: parameters(function, isTry)}
	s.variables = parameters(function, func(ast.Expr) bool { return true })
	ast.PreorderStack(function.Body, nil, func(n ast.Node, stack []ast.Node) bool {
		s.variables = append(s.variables, defines(n)...)
		switch n.(type) {
		case *ast.AssignStmt, *ast.DeclStmt, *ast.ExprStmt, *ast.IncDecStmt:
			if statement := n.(ast.Stmt); standsAlone(statement, stack[len(stack)-1]) && (s.tried(statement) != nil || mentions(n, s.tries) == nil) {
				s.statements = append(s.statements, statement)
				return false
			}
		}
		return true
	})
	for before := -1; before < len(s.named); {
		before = len(s.named)
		s.findNamed()
	}
	return s
}

func standsAlone(statement ast.Stmt, parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return true
	case *ast.CommClause:
		return parent.Comm != statement
	}
	return false
}

// defines returns the variables that a statement makes.
func defines(n ast.Node) (names []string) {
	var made []ast.Expr
	switch n := n.(type) {
	case *ast.AssignStmt:
		if n.Tok == token.DEFINE {
			made = n.Lhs
		}
	case *ast.RangeStmt:
		made = []ast.Expr{n.Key, n.Value}
	case *ast.DeclStmt:
		if group := n.Decl.(*ast.GenDecl); group.Tok == token.VAR {
			for _, spec := range group.Specs {
				for _, name := range spec.(*ast.ValueSpec).Names {
					made = append(made, name)
				}
			}
		}
	}
	for _, e := range made {
		if name, ok := e.(*ast.Ident); ok && name.Name != "_" {
			names = append(names, name.Name)
		}
	}
	return names
}

// mentions returns those of names that stand under a node, other than after a dot.
func mentions(root ast.Node, names []string) (found []string) {
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			found = append(found, mentions(n.X, names)...)
			return false
		case *ast.Ident:
			if slices.Contains(names, n.Name) {
				found = append(found, n.Name)
			}
		}
		return true
	})
	return found
}

// tried returns the statement's call of try, or nil.
func (s *steps) tried(statement ast.Stmt) *ast.CallExpr {
	if e, ok := statement.(*ast.ExprStmt); ok {
		if call, ok := e.X.(*ast.CallExpr); ok && isOneOf(call.Fun, s.tries) && len(call.Args) > 0 {
			return call
		}
	}
	return nil
}

func (s *steps) findNamed() {
	var defined []string
	for _, statement := range s.statements {
		defined = append(defined, defines(statement)...)
	}
	name := func(names ...string) {
		for _, name := range names {
			if slices.Contains(defined, name) && !slices.Contains(s.named, name) {
				s.named = append(s.named, name)
			}
		}
	}
	for _, statement := range s.statements {
		try := s.tried(statement)
		if !s.isInput(statement) || makesObject(statement) {
			name(defines(statement)...)
			if assign, ok := statement.(*ast.AssignStmt); ok {
				for _, left := range assign.Lhs {
					name(rootOf(left))
				}
			}
		}
		for n := range ast.Preorder(statement) {
			if address, ok := n.(*ast.UnaryExpr); ok && address.Op == token.AND {
				name(rootOf(address.X))
			}
			call, ok := n.(*ast.CallExpr)
			if !ok {
				continue
			}
			if method, ok := call.Fun.(*ast.SelectorExpr); ok {
				name(rootOf(method.X))
			}
			// A call whose results are dropped is made for what it changes.
			if alone, ok := statement.(*ast.ExprStmt); ok && alone.X == call && (try != nil || s.lesson.reachedIn(call)) {
				for _, argument := range call.Args {
					name(rootOf(argument))
				}
			}
		}
	}
}

// rootOf returns the hands of hands[i].First, or "" if there is no such variable.
func rootOf(e ast.Expr) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return rootOf(e.X)
	case *ast.IndexExpr:
		return rootOf(e.X)
	case *ast.SliceExpr:
		return rootOf(e.X)
	case *ast.StarExpr:
		return rootOf(e.X)
	}
	return ""
}

// makesObject reports whether a statement makes what has no value to show, such as a reader or a function.
func makesObject(statement ast.Stmt) bool {
	for n := range ast.Preorder(statement) {
		switch n := n.(type) {
		case *ast.FuncLit:
			return true
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				return true
			}
		case *ast.CallExpr:
			if callee := types.ExprString(n.Fun); callee == "new" || strings.Contains(callee, ".New") {
				return true
			}
		}
	}
	return false
}

// isInput reports whether a node's value owes nothing to the code under test.
func (s *steps) isInput(n ast.Node) bool {
	return !s.lesson.reachedIn(n) && mentions(n, s.named) == nil
}

func (s *steps) edits() []syntax.Edit {
	for _, statement := range s.statements {
		if try := s.tried(statement); try != nil {
			first, last := try.Args[0], try.Args[len(try.Args)-1]
			s.begin(statement, first.Pos(), last.End())
			for _, argument := range try.Args {
				s.showWithin(argument, first.Pos())
			}
		} else if s.tries != nil && mentions(statement, s.named) != nil {
			s.begin(statement, statement.Pos(), statement.End())
			switch statement := statement.(type) {
			case *ast.ExprStmt:
				s.showWithin(statement.X, statement.Pos())
			case *ast.AssignStmt:
				s.showAll(statement.Rhs, len(statement.Lhs) > len(statement.Rhs), statement.Pos())
			}
		}
	}
	s.forkSources()
	return s.all
}

func (s *steps) begin(statement ast.Stmt, from, to token.Pos) {
	step := fmt.Sprintf("Text: %q, Uses: %#v, Defines: %#v", s.file.Data[s.file.Offset(from):s.file.Offset(to)], mentions(statement, s.named), defines(statement))
	s.all = append(s.all, syntax.Insert(statement.Pos(), fmt.Sprintf("%s.Begin(%[1]s.Step{%s}); ", kit, step)))
}

// showAll has the inputs among some expressions shown. If spread is set, one call may give several values.
func (s *steps) showAll(list []ast.Expr, spread bool, start token.Pos) {
	for _, e := range list {
		if pair, ok := e.(*ast.KeyValueExpr); ok {
			e = pair.Value
		}
		if !s.isInput(e) || !s.saysLessThanItsValue(e) || !s.canWrap(e, spread) {
			s.showWithin(e, start)
			continue
		}
		// If the whole has no value to show, as a reader has none, its parts may.
		s.all = append(s.all, syntax.Insert(e.Pos(), fmt.Sprintf("%s.Input(%d, %d, ", kit, e.Pos()-start, e.End()-start)))
		s.showWithin(e, start)
		s.all = append(s.all, syntax.Insert(e.End(), ")"))
	}
}

// saysLessThanItsValue reports whether an expression has a variable or a helper in it, which a student cannot see.
func (s *steps) saysLessThanItsValue(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		if call, ok := n.(*ast.CallExpr); ok && s.lesson.single[s.lesson.keyOf(call)] {
			return true
		}
	}
	return mentions(e, s.variables) != nil
}

func (s *steps) canWrap(e ast.Expr, spread bool) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.CallExpr:
		method, isMethod := e.Fun.(*ast.SelectorExpr)
		return !spread || s.lesson.single[s.lesson.keyOf(e)] || isMethod && isOneOf(method.X, s.lesson.sources)
	case *ast.CompositeLit:
		return e.Type != nil
	case *ast.IndexExpr, *ast.TypeAssertExpr:
		return !spread
	case *ast.UnaryExpr:
		return e.Op != token.ARROW
	case *ast.BinaryExpr:
		return e.Op != token.SHL && e.Op != token.SHR // the place where it stands may give it its type
	case *ast.FuncLit, *ast.ArrayType, *ast.MapType, *ast.StructType:
		return false
	}
	return true
}

func (s *steps) showWithin(e ast.Expr, start token.Pos) {
	switch e := ast.Unparen(e).(type) {
	case *ast.CallExpr:
		if method, ok := e.Fun.(*ast.SelectorExpr); ok {
			s.showReceiver(method.X, start)
		}
		_, isCall := soleOf(e.Args).(*ast.CallExpr)
		s.showAll(e.Args, isCall, start)
	case *ast.CompositeLit:
		s.showAll(e.Elts, false, start)
	case *ast.BinaryExpr:
		s.showAll([]ast.Expr{e.X, e.Y}, false, start)
	case *ast.IndexExpr:
		s.showWithin(e.X, start)
		s.showAll([]ast.Expr{e.Index}, false, start)
	case *ast.SelectorExpr:
		s.showWithin(e.X, start)
	case *ast.UnaryExpr:
		s.showWithin(e.X, start)
	}
}

func soleOf(list []ast.Expr) ast.Expr {
	if len(list) != 1 {
		return nil
	}
	return ast.Unparen(list[0])
}

func (s *steps) showReceiver(e ast.Expr, start token.Pos) {
	if !isOneOf(e, s.variables) || !s.isInput(e) || isOneOf(e, s.lesson.sources) || isOneOf(e, s.lesson.imports) {
		s.showWithin(e, start)
		return
	}
	s.all = append(s.all, syntax.Replace(e, fmt.Sprintf("(*%s.Receiver(%d, %d, &%s))", kit, e.Pos()-start, e.End()-start, s.file.Text(e))))
}

// forkSources gives the code under test a source of its own wherever it is handed one.
func (s *steps) forkSources() {
	sources := parameters(s.function, isRand)
	fork := func(list ...ast.Expr) {
		for _, e := range list {
			if pair, ok := e.(*ast.KeyValueExpr); ok {
				e = pair.Value
			}
			if isOneOf(e, sources) {
				s.all = append(s.all, syntax.Replace(e, fmt.Sprintf("%s.Fork(%s)", kit, s.file.Text(e))))
			}
		}
	}
	for n := range ast.Preorder(s.function.Body) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if s.lesson.functions[s.lesson.keyOf(n)] {
				fork(n.Args...)
			}
		case *ast.CompositeLit:
			fork(n.Elts...)
		}
	}
}
