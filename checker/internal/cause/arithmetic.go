package cause

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These rules are about operators that do not do what they seem to.

func (f *function) isWholeDivision(x ast.Expr) (*ast.BinaryExpr, bool) {
	division, ok := ast.Unparen(x).(*ast.BinaryExpr)
	if !ok || division.Op != token.QUO {
		return nil, false
	}
	// A constant takes the type of what stands around it, so its own spelling tells.
	isWhole := func(x ast.Expr) bool {
		literal, _ := x.(*ast.BasicLit)
		return isBasic(f.TypeOf(x), types.IsInteger) || literal != nil && literal.Kind == token.INT && f.isConstant(division)
	}
	return division, isWhole(division.X) && isWhole(division.Y)
}

func wholeDivision(f *function, x *ast.BinaryExpr) {
	if _, ok := f.isWholeDivision(x); ok && f.isConstant(x) && constant.Sign(f.Types[x].Value) == 0 {
		f.suspect(sure, "integer-division", x, lang.With("{code} is 0: dividing whole numbers drops the fraction. Multiply first and divide last, or use float64.", f.quote(x)))
	}
	for _, pair := range [][2]ast.Expr{{x.X, x.Y}, {x.Y, x.X}} {
		if division, ok := f.isWholeDivision(pair[0]); ok && x.Op == token.MUL {
			mended := fmt.Sprintf("%s * %s / %s", f.operand(division.X), f.operand(pair[1]), f.operand(division.Y))
			f.suspect(likely, "integer-division", x, lang.With("{code} drops its fraction before the multiplication, as both are whole numbers. Divide last: {mended}.", f.quote(division), quote(mended)), syntax.Replace(x, mended))
		}
	}
}

func lateConversion(f *function, call *ast.CallExpr) {
	if !f.Types[call.Fun].IsType() || !isBasic(f.TypeOf(call), types.IsFloat) {
		return
	}
	for n := range ast.Preorder(call.Args[0]) {
		if x, ok := n.(*ast.BinaryExpr); ok && (x == call.Args[0] || f.parents[x] == call.Args[0]) {
			if _, whole := f.isWholeDivision(x); whole {
				f.suspect(sure, "integer-division", x, lang.With("{code} divides whole numbers, so the fraction is gone before {other} converts it. Convert each side first, and then divide.", f.quote(x), f.quote(call.Fun)))
			}
		}
	}
}

func andWithOr(f *function, x *ast.BinaryExpr) {
	if x.Op != token.LOR && x.Op != token.LAND {
		return
	}
	if outer, ok := f.parents[x].(*ast.BinaryExpr); !ok || outer.Op != token.LOR && outer.Op != token.LAND {
		operands, operators := flatten(x, func(op token.Token) bool { return op == token.LOR || op == token.LAND })
		for _, edits := range groupings(operands, operators) {
			f.suspect(likely, "and-before-or", x, lang.With("Go works out `&&` before `||`, as it does * before +. Brackets say what you mean: {mended}.", quote(apply(f.file, x.Pos(), x.End(), edits))), edits...)
		}
	}
	other, text := token.LOR, lang.Message("`&&` needs both sides to hold, and here one is enough. Write `||`: {mended}.")
	if x.Op == token.LOR {
		other, text = token.LAND, "`||` holds if either side does, and here both must. Write `&&`: {mended}."
	}
	// A whole chain is turned at once too, as in a != x || a != y || a != z.
	_, operators := flatten(x, func(op token.Token) bool { return op == x.Op })
	var all []syntax.Edit
	for _, o := range operators {
		all = append(all, replaceToken(o.OpPos, x.Op, other))
	}
	for _, edits := range [][]syntax.Edit{all, all[len(all)-1:]}[:min(2, len(all))] {
		f.suspect(likely, "and-for-or", x, lang.With(text, quote(apply(f.file, x.Pos(), x.End(), edits))), edits...)
	}
}

// flatten returns what a chain of such operators joins, and the operators between, from left to right.
func flatten(x ast.Expr, joins func(token.Token) bool) (operands []ast.Expr, operators []*ast.BinaryExpr) {
	b, ok := x.(*ast.BinaryExpr)
	if !ok || !joins(b.Op) {
		return []ast.Expr{x}, nil
	}
	operands, operators = flatten(b.X, joins)
	right, rightOperators := flatten(b.Y, joins)
	return append(operands, right...), append(append(operators, b), rightOperators...)
}

// groupings returns each pair of brackets that would change a chain's meaning.
func groupings(operands []ast.Expr, operators []*ast.BinaryExpr) (all [][]syntax.Edit) {
	for from := range min(len(operands), 8) {
		weakest := token.HighestPrec
		for to := from + 1; to < len(operands); to++ {
			weakest = min(weakest, operators[to-1].Op.Precedence())
			changes := to < len(operators) && operators[to].Op.Precedence() > weakest
			if from > 0 {
				before := operators[from-1].Op
				changes = changes || before.Precedence() > weakest || before.Precedence() == weakest && before != token.ADD && before != token.LAND && before != token.LOR
			}
			if changes {
				all = append(all, []syntax.Edit{syntax.Insert(operands[from].Pos(), "("), syntax.Insert(operands[to].End(), ")")})
			}
		}
	}
	return all
}

func bitEqualsOne(f *function, x *ast.BinaryExpr) {
	if masked, ok := ast.Unparen(x.X).(*ast.BinaryExpr); ok && masked.Op == token.AND && x.Op == token.EQL && f.text(x.Y) == "1" {
		f.suspect(likely, "bit-equals-one", x, lang.With("{code} leaves the bit in its own place, so it is 1 only for the lowest bit. Ask whether it is `!= 0`.", f.quote(masked)),
			syntax.Edit{From: x.OpPos, To: x.End(), Text: "!= 0"})
	}
}
