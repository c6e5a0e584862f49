package cause

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"hanpan/internal/syntax"
)

// function is one that the student has written, with what rules ask about it.
type function struct {
	*syntax.Package
	file *syntax.File
	decl *ast.FuncDecl
	// lessonText is where right numbers and words may be found.
	lessonText string
	guessed    bool

	nodes   []ast.Node
	parents map[ast.Node]ast.Node
	uses    map[types.Object][]*ast.Ident
	found   []*suspect
}

func newFunction(p *syntax.Package, file *syntax.File, decl *ast.FuncDecl) *function {
	f := &function{Package: p, file: file, decl: decl, parents: map[ast.Node]ast.Node{decl.Body: decl}, uses: map[types.Object][]*ast.Ident{}}
	ast.PreorderStack(decl.Body, nil, func(n ast.Node, stack []ast.Node) bool {
		if f.nodes = append(f.nodes, n); len(stack) > 0 {
			f.parents[n] = stack[len(stack)-1]
		}
		if name, ok := n.(*ast.Ident); ok && p.Uses[name] != nil {
			f.uses[p.Uses[name]] = append(f.uses[p.Uses[name]], name)
		}
		return true
	})
	return f
}

func (f *function) text(n ast.Node) string { return f.file.Text(n) }
func (f *function) line(n ast.Node) int    { return f.file.Line(n.Pos()) }

// mostQuoted is how many characters of code a message shows.
const mostQuoted = 72

func (f *function) quote(n ast.Node) string { return quote(f.text(n)) }

// quote sets code apart in a sentence.
func quote(code string) string {
	code, _, more := strings.Cut(strings.ReplaceAll(code, importPrefix, ""), "\n")
	if runes := []rune(code); len(runes) > 2*mostQuoted {
		code, more = string(runes[:mostQuoted]), true
	}
	if more {
		code += " ..."
	}
	return "`" + code + "`"
}

// phrase returns enough code around n to tell it from others like it.
func (f *function) phrase(n ast.Node) ast.Node {
	for len(f.text(n)) < mostQuoted/4 {
		around := f.parents[n]
		switch around.(type) {
		case ast.Expr, *ast.AssignStmt, *ast.ReturnStmt, *ast.IncDecStmt, *ast.ValueSpec:
			if code := f.text(around); len(code) <= mostQuoted && !strings.Contains(code, "\n") {
				n = around
				continue
			}
		}
		break
	}
	return n
}

// statement returns the one in a block or a case that holds n, or nil.
func (f *function) statement(n ast.Node) ast.Stmt {
	for ; n != nil; n = f.parents[n] {
		if s, ok := n.(ast.Stmt); ok && !syntax.IsCase(s) && slices.Contains(syntax.Statements(f.parents[s]), s) {
			return s
		}
	}
	return nil
}

// siblings returns the statements of s's block, and where s is among them. That is -1 if it is not one of them.
func (f *function) siblings(s ast.Stmt) ([]ast.Stmt, int) {
	if syntax.IsCase(s) {
		return nil, -1
	}
	list := syntax.Statements(f.parents[s])
	return list, slices.Index(list, s)
}

// around returns the nearest node of a kind that holds n.
func around[N ast.Node](f *function, n ast.Node) (found N, ok bool) {
	for n = f.parents[n]; n != nil && !ok; n = f.parents[n] {
		found, ok = n.(N)
	}
	return found, ok
}

// loopAround returns the innermost loop of the same function whose body holds n, or nil.
func (f *function) loopAround(n ast.Node) ast.Stmt {
	for ; n != nil; n = f.parents[n] {
		if _, isFunction := n.(*ast.FuncLit); isFunction {
			break
		}
		if body := syntax.LoopBody(f.parents[n]); body != nil && body == n {
			return f.parents[n].(ast.Stmt)
		}
	}
	return nil
}

// signature is that of the function, named or not, that holds n.
func (f *function) signature(n ast.Node) *types.Signature {
	if literal, ok := around[*ast.FuncLit](f, n); ok {
		return f.TypeOf(literal).(*types.Signature)
	}
	return f.Defs[f.decl.Name].Type().(*types.Signature)
}

func holds(outer ast.Node, pos token.Pos) bool { return outer.Pos() <= pos && pos < outer.End() }

// has reports whether some node of a kind under root is accepted.
func has[N ast.Node](root ast.Node, accept func(N) bool) bool {
	for n := range ast.Preorder(root) {
		if n, ok := n.(N); ok && accept(n) {
			return true
		}
	}
	return false
}

// local returns the parameter or variable of the function that x names, or nil.
func (f *function) local(x ast.Expr) *types.Var {
	name, _ := x.(*ast.Ident)
	if v, ok := f.ObjectOf(name).(*types.Var); ok && !v.IsField() && holds(f.decl, v.Pos()) {
		return v
	}
	return nil
}

// callee returns the function or method that is called, in full, as in fmt.Println or (*sync.Mutex).Lock.
func (f *function) callee(call *ast.CallExpr) string {
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	switch called := f.Uses[name].(type) {
	case *types.Func:
		return called.FullName()
	case *types.Builtin:
		return called.Name()
	}
	return ""
}

func (f *function) calls(root ast.Node, callee string) bool {
	return has(root, func(call *ast.CallExpr) bool { return f.callee(call) == callee })
}

// isWritten reports whether x is what an assignment stores into.
func (f *function) isWritten(x ast.Expr) bool {
	switch parent := f.parents[x].(type) {
	case *ast.AssignStmt:
		return slices.Contains(parent.Lhs, x)
	case *ast.IncDecStmt:
		return true
	}
	return false
}

// isName reports whether x is the name of a field, after a dot or in a literal.
func (f *function) isName(x ast.Expr) bool {
	switch parent := f.parents[x].(type) {
	case *ast.SelectorExpr:
		return parent.Sel == x
	case *ast.KeyValueExpr:
		name, _ := x.(*ast.Ident)
		field, _ := f.Uses[name].(*types.Var)
		return parent.Key == x && field != nil && field.IsField()
	}
	return false
}

// isRead reports whether x is a value that is used, and not a type, a target or a part of a name.
func (f *function) isRead(x ast.Expr) bool {
	_, isStatement := f.parents[x].(*ast.ExprStmt)
	return f.Types[x].IsValue() && !isStatement && !f.isName(x) && !f.isWritten(x)
}
