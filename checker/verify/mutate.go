package verify

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/syntax"
)

// mutant is one small change to a solution.
type mutant struct {
	// name survives edits elsewhere in the file, so that it can be listed.
	name string
	file *syntax.File
	edit syntax.Edit
	// besideError is set for the 0 of return 0, err, which an added lesson's calls do not compare.
	besideError bool
	// dropsWords is set for a print of fixed text that has no label in it, which a project leaves free.
	dropsWords bool
}

var swaps = map[token.Token]token.Token{
	token.ADD: token.SUB, token.SUB: token.ADD, token.MUL: token.QUO, token.QUO: token.MUL, token.REM: token.QUO,
	token.LSS: token.LEQ, token.LEQ: token.LSS, token.GTR: token.GEQ, token.GEQ: token.GTR,
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LAND: token.LOR, token.LOR: token.LAND,
	token.AND: token.OR, token.OR: token.AND, token.XOR: token.OR, token.AND_NOT: token.AND, token.SHL: token.SHR, token.SHR: token.SHL,
	token.ADD_ASSIGN: token.SUB_ASSIGN, token.SUB_ASSIGN: token.ADD_ASSIGN, token.MUL_ASSIGN: token.QUO_ASSIGN, token.QUO_ASSIGN: token.MUL_ASSIGN,
	token.OR_ASSIGN: token.AND_ASSIGN, token.AND_ASSIGN: token.OR_ASSIGN, token.AND_NOT_ASSIGN: token.AND_ASSIGN,
	token.INC: token.DEC, token.DEC: token.INC,
}

// mutantsOf returns the changes to operators, bounds, constants and statements of declarations.
func mutantsOf(decls []syntax.Decl) []mutant {
	var all []mutant
	uses := map[string]int{}
	for _, d := range decls {
		add := func(shown ast.Node, edit syntax.Edit, after string) {
			before := d.File.Text(shown)
			if after == "" {
				start := d.File.Offset(shown.Pos())
				after = before[:d.File.Offset(edit.From)-start] + edit.Text + before[d.File.Offset(edit.To)-start:]
			} else {
				before, _, _ = strings.Cut(before, "\n")
			}
			name := strings.Join(strings.Fields(fmt.Sprintf("%s: %s => %s", d.Names[0], before, after)), " ")
			if uses[name]++; uses[name] > 1 {
				name += fmt.Sprintf(" (%d)", uses[name])
			}
			all = append(all, mutant{name: name, file: d.File, edit: edit})
		}
		ast.PreorderStack(d.Node, nil, func(n ast.Node, stack []ast.Node) bool {
			if len(stack) == 0 {
				return true
			}
			parent := stack[len(stack)-1]
			if isSizeHint(n, parent) {
				return false
			}
			if edit, ok := changeOf(n); ok {
				shown := n
				if _, isLeaf := n.(*ast.BasicLit); (isLeaf || n.End() == edit.To && n.Pos() == edit.From) && !strings.Contains(d.File.Text(parent), "\n") {
					shown = parent
				}
				add(shown, edit, "")
				all[len(all)-1].besideError = n.Pos() == edit.From && returnsError(d, parent)
			}
			if canDrop(n, parent) {
				// Under "if false" its variables are still used, so it compiles.
				add(n, syntax.Replace(n, "if false { "+d.File.Text(n)+" }"), "nothing")
				all[len(all)-1].dropsWords = printsWords(d.File, n)
			}
			return true
		})
	}
	return all
}

// printsWords reports whether a statement prints nothing but a text, which does not start like "Winner: you".
func printsWords(f *syntax.File, n ast.Node) bool {
	statement, _ := n.(*ast.ExprStmt)
	if statement == nil {
		return false
	}
	call, _ := statement.X.(*ast.CallExpr)
	return call != nil && strings.HasPrefix(f.Text(call.Fun), "fmt.Print") && !slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		text, isLiteral := arg.(*ast.BasicLit)
		return !isLiteral || strings.Contains(strings.TrimRight(text.Value, `: "`), ":")
	})
}

// returnsError reports whether n is a return whose last result is an error other than nil.
func returnsError(d syntax.Decl, n ast.Node) bool {
	statement, _ := n.(*ast.ReturnStmt)
	f, _ := d.Node.(*ast.FuncDecl)
	if statement == nil || f == nil || f.Type.Results == nil {
		return false
	}
	results := f.Type.Results.List
	return d.File.Text(results[len(results)-1].Type) == "error" && d.File.Text(statement.Results[len(statement.Results)-1]) != "nil"
}

// isSizeHint reports whether n only sizes storage: a type's length, or make's capacity.
func isSizeHint(n, parent ast.Node) bool {
	if call, ok := parent.(*ast.CallExpr); ok && len(call.Args) == 3 && n == call.Args[2] {
		name, ok := call.Fun.(*ast.Ident)
		return ok && name.Name == "make"
	}
	_, isType := n.(*ast.ArrayType)
	return isType
}

func changeOf(n ast.Node) (edit syntax.Edit, ok bool) {
	swap := func(at token.Pos, op token.Token) (syntax.Edit, bool) {
		other, ok := swaps[op]
		return syntax.Edit{From: at, To: at + token.Pos(len(op.String())), Text: other.String()}, ok
	}
	switch n := n.(type) {
	case *ast.BinaryExpr:
		return swap(n.OpPos, n.Op)
	case *ast.AssignStmt:
		return swap(n.TokPos, n.Tok)
	case *ast.IncDecStmt:
		return swap(n.TokPos, n.Tok)
	case *ast.UnaryExpr:
		return syntax.Edit{From: n.OpPos, To: n.OpPos + 1}, n.Op == token.NOT || n.Op == token.SUB
	case *ast.Ident:
		return syntax.Replace(n, strconv.FormatBool(n.Name == "false")), n.Name == "true" || n.Name == "false"
	case *ast.BasicLit:
		if number, err := strconv.ParseInt(n.Value, 0, 64); err == nil {
			return syntax.Replace(n, fmt.Sprint(number+1)), true
		}
		if number, err := strconv.ParseFloat(n.Value, 64); err == nil {
			return syntax.Replace(n, fmt.Sprint(number+1)), true
		}
	}
	return edit, false
}

func canDrop(n, parent ast.Node) bool {
	if !slices.ContainsFunc(syntax.Statements(parent), func(s ast.Stmt) bool { return s == n }) {
		return false
	}
	switch n := n.(type) {
	case *ast.ExprStmt, *ast.IncDecStmt, *ast.BranchStmt, *ast.DeferStmt, *ast.SendStmt, *ast.GoStmt:
		return true
	case *ast.AssignStmt:
		return n.Tok != token.DEFINE
	case *ast.IfStmt:
		// A guard that only returns has no other statement to drop.
		if n.Else == nil && len(n.Body.List) == 1 {
			_, returns := n.Body.List[0].(*ast.ReturnStmt)
			return returns
		}
	}
	return false
}
