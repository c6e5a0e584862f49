package cause

import (
	"go/ast"
	"go/token"
	"go/types"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These rules are about what runs when.

func returnInLoop(f *function, s *ast.ReturnStmt) {
	loop := f.loopAround(s)
	if loop == nil {
		return
	}
	if len(s.Results) == 1 && isBasic(f.TypeOf(s.Results[0]), types.IsBoolean) && !f.isConstant(s.Results[0]) {
		for _, mended := range []string{"if " + f.text(s.Results[0]) + " { return true }", "if !" + f.operand(s.Results[0]) + " { return false }"} {
			f.suspect(likely, "return-in-loop", s, lang.With("This `return` ends the loop of line {line} whatever the answer, so later turns get no say. Return only when the answer is settled: {mended}.", f.line(loop), quote(mended)), syntax.Replace(s, mended))
		}
	}
	body := syntax.LoopBody(loop)
	last := body.List[len(body.List)-1]
	goesOn := has(body, func(b *ast.BranchStmt) bool {
		return b.Tok != token.BREAK && (b.Label != nil || f.loopAround(b) == loop)
	})
	if _, isRange := loop.(*ast.RangeStmt); goesOn || !holds(last, s.Pos()) || s.End() != lastReturn(last) || isRange && s == body.List[0] && len(s.Results) == 0 {
		return
	}
	text := lang.With("This `return` is inside the loop of line {line}, and every way through the loop's body ends in a return. So the loop never has a second turn. What should wait until all have been looked at belongs after the loop's closing brace.", f.line(loop))
	// A loop of one return takes the first of something, on purpose or not.
	if s == body.List[0] {
		f.suspect(likely, "return-in-loop", s, text, syntax.Replace(s, ""), syntax.Insert(loop.End(), "\n"+f.text(s)))
	} else {
		f.suspect(sure, "return-in-loop", s, text)
	}
}

// lastReturn returns where the last return of s ends, if every way through s ends in one.
func lastReturn(s ast.Stmt) token.Pos {
	switch s := s.(type) {
	case *ast.ReturnStmt:
		return s.End()
	case *ast.BlockStmt:
		if len(s.List) > 0 {
			return lastReturn(s.List[len(s.List)-1])
		}
	case *ast.IfStmt:
		if lastReturn(s.Body).IsValid() {
			return lastReturn(s.Else)
		}
	}
	return token.NoPos
}

func emptyCase(f *function, c *ast.CaseClause) {
	if len(c.Body) == 0 && c.List != nil {
		f.suspect(likely, "empty-case", c, "This `case` is empty, so it does nothing: Go never runs on into the next case. "+
			"To treat several alike, list them in one case with commas between.", syntax.Insert(c.Colon+1, " fallthrough;"))
	}
}

func breakInSwitch(f *function, s *ast.BranchStmt) {
	loop := f.loopAround(s)
	if loop == nil || s.Tok != token.BREAK || s.Label != nil {
		return
	}
	for n := f.parents[s]; n != loop; n = f.parents[n] {
		if syntax.IsCase(n) {
			f.suspect(likely, "break-in-switch", s, lang.With("A `break` inside a switch or a select leaves only that, and the loop of line {line} goes on. Use `return`, or give the loop a label and break to it.", f.line(loop)), syntax.Insert(loop.Pos(), "hanpanLoop: "), syntax.Insert(s.End(), " hanpanLoop"))
			return
		}
	}
}

func waitInLoop(f *function, s *ast.ExprStmt) {
	call, _ := s.X.(*ast.CallExpr)
	if loop := f.loopAround(s); call != nil && loop != nil && f.callee(call) == waitGroup+"Wait" {
		f.suspect(likely, "wait-in-loop", s, lang.With("{code} is inside the loop, so each goroutine ends before the next one starts. Wait once, after the loop.", f.quote(s)),
			syntax.Replace(s, ""), syntax.Insert(loop.End(), "\n"+f.text(s)))
	}
}
