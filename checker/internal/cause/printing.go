package cause

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"hanpan/checker/internal/runner"
	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These rules are about text and where it goes.

func methodNotCalled(f *function, call *ast.CallExpr) {
	for _, argument := range call.Args {
		if _, isLiteral := argument.(*ast.FuncLit); !isLiteral && strings.HasPrefix(f.callee(call), "fmt.") && is[*types.Signature](f.TypeOf(argument)) {
			f.suspect(sure, "method-not-called", argument, lang.With("{code} without `()` is the function itself, which prints as an address. Call it: {mended}.", f.quote(argument), quote(f.text(argument)+"()")))
		}
	}
}

// printed finds a print to the terminal that was meant for the caller, or for a writer.
func printed(f *function, s *ast.ExprStmt) {
	call, _ := s.X.(*ast.CallExpr)
	if call == nil || !strings.HasPrefix(f.callee(call), "fmt.Print") {
		return
	}
	if writer := f.termOf(s.Pos(), "io.Writer"); writer != "" {
		text := lang.With("{code} prints to the terminal, and the text is expected in {other}. Write {mended}.", f.quote(call.Fun), quote(writer), quote(strings.Replace(f.text(call.Fun), "Print", "Fprint", 1)+"("+writer+", ...)"))
		var all []syntax.Edit
		for _, n := range f.nodes {
			if other, ok := n.(*ast.CallExpr); ok && other.Pos() >= call.Pos() && strings.HasPrefix(f.callee(other), "fmt.Print") {
				all = append(all, syntax.Edit{From: other.Pos(), To: other.Lparen + 1, Text: strings.Replace(f.text(other.Fun), "Print", "Fprint", 1) + "(" + writer + ", "})
			}
		}
		for _, edits := range [][]syntax.Edit{all[:1], all}[:min(2, len(all))] {
			f.suspect(likely, "wrong-writer", s, text, edits...)
		}
	}
	if f.signature(s).Results().Len() == 0 || len(call.Args) == 0 {
		return
	}
	const text lang.Message = "This prints the answer, and the caller gets nothing from a print. Give it back with `return`; `fmt.Sprintf` makes text without printing it."
	sprint := strings.Replace(f.text(call), "Print", "Sprint", 1)
	for _, answer := range []string{f.text(call.Args[len(call.Args)-1]), sprint, importPrefix + "strings.TrimSuffix(" + sprint + `, "\n")`} {
		f.suspect(likely, "print-for-return", s, text, syntax.Replace(s, "return "+answer))
	}
}

func numberAsText(f *function, call *ast.CallExpr) {
	if !f.Types[call.Fun].IsType() || !isBasic(f.TypeOf(call), types.IsString) || !isBasic(f.TypeOf(call.Args[0]), types.IsInteger) {
		return
	}
	number := call.Args[0]
	if inner, ok := number.(*ast.CallExpr); ok && f.text(inner.Fun) == "rune" {
		number = inner.Args[0]
	}
	f.suspect(likely, "number-as-text", call, lang.With("{code} gives the character with that code, not the number's digits. Use `strconv.Itoa` or `fmt.Sprint`.", f.quote(call)),
		syntax.Replace(call, importPrefix+"fmt.Sprint(int("+f.text(number)+"))"))
}

// codeInQuotes finds a name or a sum that a print was given as the last words of a text.
func codeInQuotes(f *function, literal *ast.BasicLit) {
	call, _ := f.parents[literal].(*ast.CallExpr)
	if literal.Kind != token.STRING || call == nil || !strings.HasPrefix(f.callee(call), "fmt.") {
		return
	}
	text, _ := strconv.Unquote(literal.Value) // it has compiled
	words := strings.Split(text, " ")
	for i := max(0, len(words)-5); i < len(words); i++ {
		code := strings.Join(words[i:], " ")
		x, err := parser.ParseExpr(code)
		if err != nil {
			continue
		}
		// The variables may not be there yet, so that no edit can show it.
		if _, isSum := x.(*ast.BinaryExpr); isSum && (i == 0 || strings.HasSuffix(words[i-1], ":")) {
			f.suspect(sure, "code-in-quotes", literal, lang.With("Inside quotes, {code} is only text, and Go does not work it out. Put it outside them.", quote(code))).
				when = func(t *runner.Trial) bool {
				return slices.ContainsFunc(textsBetween(code, t.Verdict.Got, t.Verdict.Want), func(other string) bool { return strings.Trim(other, "-0123456789") == "" && other != "" })
			}
		}
		mended := code
		if i > 0 {
			mended = strconv.Quote(strings.Join(words[:i], " ")) + ", " + code
		}
		f.suspect(likely, "code-in-quotes", literal, lang.With("Inside quotes, {code} is only text, and Go does not work it out. Put it outside them: {mended}.", quote(code), quote(mended)), syntax.Replace(literal, mended))
	}
}
