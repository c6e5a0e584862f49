package cause

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These rules are about errors.

func ignoredError(f *function, s *ast.AssignStmt) {
	last := s.Lhs[len(s.Lhs)-1]
	call, _ := s.Rhs[0].(*ast.CallExpr)
	if _, at := f.siblings(s); at < 0 || call == nil || len(s.Rhs) > 1 || f.text(last) != "_" || !f.mayFail(call) {
		return
	}
	kept := []syntax.Edit{syntax.Insert(s.Pos(), "var hanpanErr error; "), syntax.Replace(last, "hanpanErr")}
	f.ignored(s, call, kept)
}

func uncheckedCall(f *function, s *ast.ExprStmt) {
	call, _ := s.X.(*ast.CallExpr)
	if _, at := f.siblings(s); at < 0 || call == nil || !f.mayFail(call) {
		return
	}
	others := 0
	if results, ok := f.TypeOf(call).(*types.Tuple); ok {
		others = results.Len() - 1
	}
	f.ignored(s, call, []syntax.Edit{syntax.Insert(s.Pos(), strings.Repeat("_, ", others)+"hanpanErr := ")})
}

// ignored takes the edits that keep a call's error in hanpanErr.
func (f *function) ignored(s ast.Stmt, call *ast.CallExpr, kept []syntax.Edit) {
	then := func(code string) []syntax.Edit { return append(slices.Clone(kept), syntax.Insert(s.End(), "; "+code)) }
	text := lang.With("{function} returned an error in this very call, and nothing looks at it. Keep it, and check it with `if err != nil`.", f.quote(call.Fun))
	if results := f.signature(s).Results(); results.Len() > 0 && isError(results.At(results.Len()-1).Type()) {
		zeros := ""
		for i := range results.Len() - 1 {
			zeros += "*new(" + f.typeName(results.At(i).Type()) + "), "
		}
		f.suspect(likely, "ignored-error", s, text, then("if hanpanErr != nil { return "+zeros+"hanpanErr }")...)
	}
	f.suspect(witnessed, "ignored-error", s, text, then(hooksName+".Witness(hanpanErr != nil)")...)
}

// mayFail reports whether a call's last result is an error that can come about.
func (f *function) mayFail(call *ast.CallExpr) bool {
	last := f.TypeOf(call)
	if results, ok := last.(*types.Tuple); ok && results.Len() > 0 {
		last = results.At(results.Len() - 1).Type()
	}
	callee := f.callee(call)
	return isError(last) && !strings.HasPrefix(callee, "fmt.Print") && !strings.HasPrefix(callee, "(*strings.") && !strings.HasPrefix(callee, "(*bytes.")
}

func errorNotWrapped(f *function, call *ast.CallExpr) {
	if f.callee(call) != "fmt.Errorf" {
		return
	}
	pieces := strings.Split(strings.ReplaceAll(f.text(call.Args[0]), "%%", "%\x01"), "%")
	for i, argument := range call.Args[1:] {
		if isError(f.TypeOf(argument)) && i+1 < len(pieces) && len(pieces[i+1]) > 1 && pieces[i+1][0] != 'w' {
			wrapped := slices.Clone(pieces)
			wrapped[i+1] = "w" + wrapped[i+1][1:]
			f.suspect(likely, "error-not-wrapped", call, lang.With("`%{verb:c}` keeps only the words of {code}, so `errors.Is` cannot find it any more. Wrap it with `%w`.", pieces[i+1][0], f.quote(argument)),
				syntax.Replace(call.Args[0], strings.ReplaceAll(strings.Join(wrapped, "%"), "\x01", "%")))
		}
	}
}

func errorCompared(f *function, x *ast.BinaryExpr) {
	if !isError(f.TypeOf(x.X)) || !isError(f.TypeOf(x.Y)) || f.Types[x.Y].IsNil() || f.Types[x.X].IsNil() {
		return
	}
	mended := fmt.Sprintf("%serrors.Is(%s, %s)", importPrefix, f.text(x.X), f.text(x.Y))
	if x.Op == token.NEQ {
		mended = "!" + mended
	}
	f.suspect(likely, "error-compared", x, lang.With("{code} misses an error that has been wrapped in another. Write {mended}.", f.quote(x), quote(mended)), syntax.Replace(x, mended))
}

func isReversed(f *function, call *ast.CallExpr) {
	if f.callee(call) == "errors.Is" && len(call.Args) == 2 && f.local(call.Args[1]) != nil {
		mended := fmt.Sprintf("%s(%s, %s)", f.text(call.Fun), f.text(call.Args[1]), f.text(call.Args[0]))
		f.suspect(likely, "swapped-arguments", call, lang.With("`errors.Is` unwraps only its first argument, so the error that you got comes first: {mended}.", quote(mended)), syntax.Replace(call, mended))
	}
}

func typedNil(f *function, s *ast.ReturnStmt) {
	results := f.signature(s).Results()
	if len(s.Results) == 0 || !isError(results.At(results.Len()-1).Type()) {
		return
	}
	last := s.Results[len(s.Results)-1]
	if _, isAddress := last.(*ast.UnaryExpr); !isAddress && is[*types.Pointer](f.TypeOf(last)) {
		f.suspect(likely, "typed-nil", s, lang.With("{code} is a pointer. Even when it is nil, the error that holds it is not. Where all is well, write `return nil` itself.", f.quote(last)),
			syntax.Replace(last, fmt.Sprintf("func() error { if e := %s; e != nil { return e }; return nil }()", f.text(last))))
	}
}
