package cause

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These guesses change an operator, or what it joins.

var edges = map[token.Token]token.Token{token.LSS: token.LEQ, token.LEQ: token.LSS, token.GTR: token.GEQ, token.GEQ: token.GTR}

var mirrors = map[token.Token]token.Token{token.LSS: token.GTR, token.GTR: token.LSS, token.LEQ: token.GEQ, token.GEQ: token.LEQ}

func boundary(f *function, x *ast.BinaryExpr) {
	if other, ok := edges[x.Op]; ok {
		f.change("boundary", x, "This comparison is wrong just where its two sides are equal.", replaceToken(x.OpPos, x.Op, other))
	}
}

// kin are the operators that are taken for each other.
var kin = [][]token.Token{
	{token.EQL, token.NEQ, token.LSS, token.GTR, token.LEQ, token.GEQ},
	{token.ADD, token.SUB, token.MUL, token.QUO, token.REM},
	{token.AND, token.OR, token.XOR, token.AND_NOT},
	{token.SHL, token.SHR, token.MUL},
	{token.ASSIGN, token.ADD_ASSIGN, token.SUB_ASSIGN, token.MUL_ASSIGN},
	{token.OR_ASSIGN, token.AND_ASSIGN, token.XOR_ASSIGN, token.AND_NOT_ASSIGN, token.ASSIGN},
	{token.INC, token.DEC},
}

func othersLike(op token.Token) []token.Token {
	for _, group := range kin {
		if slices.Contains(group, op) {
			return slices.DeleteFunc(slices.Clone(group), func(other token.Token) bool { return other == op || other == edges[op] })
		}
	}
	return nil
}

func operator(f *function, x *ast.BinaryExpr) {
	var why lang.Message = "This is the wrong operator."
	if isBasic(f.TypeOf(x), types.IsBoolean) {
		why = "This comparison asks the wrong question."
	}
	others := othersLike(x.Op)
	if i := slices.Index(others, mirrors[x.Op]); i > 0 {
		others[0], others[i] = others[i], others[0]
	}
	if x.Op == token.MUL || x.Op == token.XOR {
		others = append(others, token.SHL)
	}
	for _, other := range others {
		if isBasic(f.TypeOf(x.X), types.IsNumeric) || other == token.EQL || other == token.NEQ {
			f.change("wrong-operator", x, why, replaceToken(x.OpPos, x.Op, other))
		}
	}
}

func assignment(f *function, s ast.Stmt) {
	var at token.Pos
	var op token.Token
	switch s := s.(type) {
	case *ast.AssignStmt:
		if len(s.Lhs) == 1 && isBasic(f.TypeOf(s.Lhs[0]), types.IsNumeric|types.IsString) {
			at, op = s.TokPos, s.Tok
		}
	case *ast.IncDecStmt:
		at, op = s.TokPos, s.Tok
		for _, t := range f.terms(s.Pos()) {
			if same(t.typ, f.TypeOf(s.X)) {
				f.replace("wrong-amount", s, f.text(s.X)+" "+op.String()[:1]+"= "+t.code, "This counts one, where the amount matters.")
			}
		}
	}
	for _, other := range othersLike(op) {
		f.change("wrong-operator", s, "This changes the variable in the wrong way.", replaceToken(at, op, other))
	}
}

func negation(f *function, x ast.Expr) {
	const why lang.Message = "This is the wrong way round."
	if !f.isRead(x) {
		return
	}
	parent, _ := f.parents[x].(*ast.UnaryExpr)
	switch x := x.(type) {
	case *ast.UnaryExpr:
		if x.Op == token.NOT || x.Op == token.SUB {
			f.replace("reversed", x, f.text(x.X), why)
		}
	case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.IndexExpr:
		_, isReturned := f.parents[x].(*ast.ReturnStmt)
		_, isCall := x.(*ast.CallExpr)
		switch code := f.text(x); {
		case parent != nil:
		case code == "true" || code == "false":
			f.replace("reversed", x, map[string]string{"true": "false", "false": "true"}[code], why)
		case isBasic(f.TypeOf(x), types.IsBoolean):
			f.replace("reversed", x, "!"+code, why)
		case isBasic(f.TypeOf(x), types.IsNumeric) && (isReturned || isCall || f.isArgument(x)):
			f.replace("reversed", x, "-"+code, "This has the wrong sign.")
		}
	}
}

func (f *function) isArgument(x ast.Expr) bool {
	call, ok := f.parents[x].(*ast.CallExpr)
	return ok && call.Fun != x
}

func isArithmetic(op token.Token) bool { return op.Precedence() > token.EQL.Precedence() }

func brackets(f *function, x ast.Expr) {
	const why lang.Message = "Go works this out in another order than you mean."
	switch x := x.(type) {
	case *ast.ParenExpr:
		f.replace("precedence", x, f.text(x.X), why)
	case *ast.BinaryExpr:
		if outer, ok := f.parents[x].(*ast.BinaryExpr); !ok || !isArithmetic(outer.Op) {
			for _, edits := range groupings(flatten(x, isArithmetic)) {
				f.change("precedence", x, why, edits...)
			}
		}
	}
}

// termAcrossBracket moves the +1 of f(n+1) or (n+1)%m out, and that of f(n)+1 in.
func termAcrossBracket(f *function, sum *ast.BinaryExpr) {
	const why lang.Message = "This is added at the wrong step."
	if sum.Op != token.ADD && sum.Op != token.SUB {
		return
	}
	added := " " + sum.Op.String() + " " + f.text(sum.Y)
	outer, _ := f.parents[sum].(ast.Expr)
	if _, ok := outer.(*ast.ParenExpr); ok {
		outer, _ = f.parents[outer].(ast.Expr)
	}
	if outer != nil && isBasic(f.TypeOf(outer), types.IsNumeric) {
		f.change("precedence", outer, why, syntax.Replace(sum, f.text(sum.X)), syntax.Insert(outer.End(), added))
	}
	if call, ok := sum.X.(*ast.CallExpr); ok {
		f.change("precedence", sum, why, syntax.Edit{From: call.Rparen, To: sum.End(), Text: added + ")"})
	}
}

func extraOperand(f *function, x *ast.BinaryExpr) {
	for _, pair := range [][2]ast.Expr{{x.X, x.Y}, {x.Y, x.X}} {
		if x.Op == token.LAND || x.Op == token.LOR {
			f.replace("extra-condition", x, f.text(pair[0]), lang.With("The condition {code} does not belong here.", f.quote(pair[1])))
		} else if isArithmetic(x.Op) && !f.isConstant(pair[0]) {
			f.replace("extra-term", x, f.text(pair[0]), lang.With("{code} does not belong here.", f.quote(pair[1])))
		}
	}
}

// swappedOrder swaps two values of one type.
func swappedOrder(f *function, n ast.Node) {
	var list []ast.Expr
	switch n := n.(type) {
	case *ast.CallExpr:
		list = n.Args
	case *ast.ReturnStmt:
		list = n.Results
	case *ast.AssignStmt:
		if list = n.Rhs; len(list) == 1 {
			list = n.Lhs
		}
	case *ast.CompositeLit:
		for _, element := range n.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				element = pair.Value
			}
			list = append(list, element)
		}
	case *ast.BinaryExpr:
		if slices.Contains([]token.Token{token.SUB, token.QUO, token.REM, token.SHL, token.SHR, token.AND_NOT}, n.Op) || isBasic(f.TypeOf(n), types.IsString) || n.Op == token.LAND || n.Op == token.LOR {
			list = []ast.Expr{n.X, n.Y}
		}
	case *ast.IndexExpr:
		if inner, ok := n.X.(*ast.IndexExpr); ok {
			list = []ast.Expr{inner.Index, n.Index}
		}
	}
	list = list[:min(len(list), 6)]
	for i, a := range list {
		for _, b := range list[i+1:] {
			if f.text(a) != f.text(b) && (same(f.TypeOf(a), f.TypeOf(b)) || f.text(a) == "_" || f.text(b) == "_") {
				f.change("swapped-arguments", n, lang.With("{code} and {other} stand in each other's place.", f.quote(a), f.quote(b)), syntax.Replace(a, f.text(b)), syntax.Replace(b, f.text(a)))
			}
		}
	}
}

// missingCondition joins a condition with another that the function knows.
func missingCondition(f *function, x ast.Expr) {
	_, isWhole := f.parents[x].(ast.Stmt)
	if !isWhole || !f.isRead(x) || !isBasic(f.TypeOf(x), types.IsBoolean) || f.isConstant(x) {
		return
	}
	var others []string
	for _, t := range f.terms(x.Pos()) {
		if isBasic(t.typ, types.IsBoolean) {
			others = append(others, t.code, "!"+t.code)
		}
	}
	for _, other := range others {
		if b, ok := x.(*ast.BinaryExpr); ok && b.Op == token.LOR {
			f.replace("missing-condition", x, f.operand(x)+" && "+other, "This holds too often.")
		} else {
			f.replace("missing-condition", x, f.text(x)+" && "+other, "This holds too often.")
		}
		f.replace("missing-condition", x, f.text(x)+" || "+other, "This misses a case.")
	}
}

// missingTerm adds a variable to a number, or takes it away.
func missingTerm(f *function, x ast.Expr) {
	if !f.isWholeNumber(x) {
		return
	}
	for _, t := range f.terms(x.Pos()) {
		if same(t.typ, f.TypeOf(x)) && t.code != f.text(x) {
			for _, sign := range []string{" + ", " - "} {
				f.replace("missing-term", x, f.text(x)+sign+t.code, lang.With("This leaves {code} out of account.", quote(t.code)))
			}
		}
	}
}

// isWholeNumber reports whether x is a number that is used as it is, and not as a part of a sum.
func (f *function) isWholeNumber(x ast.Expr) bool {
	switch parent := f.parents[x].(type) {
	case *ast.BinaryExpr:
		if isArithmetic(parent.Op) {
			return false
		}
	case *ast.SelectorExpr, *ast.UnaryExpr, *ast.CaseClause:
		return false
	}
	// A sort's comparison can be bent to pass without being right.
	for call, ok := around[*ast.CallExpr](f, x); ok; call, ok = around[*ast.CallExpr](f, call) {
		if strings.Contains(f.callee(call), "Sort") {
			return false
		}
	}
	_, isLiteral := x.(*ast.BasicLit)
	return !isLiteral && f.isRead(x) && isBasic(f.TypeOf(x), types.IsInteger)
}
