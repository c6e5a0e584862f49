package cause

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These guesses drop, move or add a statement.

func extraStatement(f *function, s ast.Stmt) {
	if _, at := f.siblings(s); at < 0 {
		return
	}
	f.suspect(guess, "extra-statement", s, lang.With("{code} does harm here. Without it, the task passes.", f.quote(s)), syntax.Replace(s, ""))
	if guard, ok := s.(*ast.IfStmt); ok && guard.Else == nil {
		f.suspect(guess, "extra-condition", s, lang.With("What this `if` holds must happen whether or not {code}. Without the condition, the task passes.", f.quote(guard.Cond)),
			syntax.Replace(guard.Cond, "("+f.text(guard.Cond)+") || true"))
	}
}

func wrongBranch(f *function, s *ast.BranchStmt) {
	if s.Label != nil || s.Tok == token.FALLTHROUGH {
		return
	}
	for _, other := range append(f.exits(s), "continue", "break") {
		if other != s.Tok.String() {
			f.replace("wrong-exit", s, other, "This goes on in the wrong place.")
		}
	}
}

// exits returns the returns that could stand at n: a bare one, or those that the function has.
func (f *function) exits(n ast.Node) (exits []string) {
	if f.signature(n).Results().Len() == 0 {
		return []string{"return"}
	}
	seen := map[string]bool{}
	for _, other := range f.nodes {
		if s, ok := other.(*ast.ReturnStmt); ok && !seen[f.text(s)] && len(exits) < mostAlike/2 {
			exits, seen[f.text(s)] = append(exits, f.text(s)), true
		}
	}
	return exits
}

// wrongLoop is about how often something is tried, and what an else keeps from being tried.
func wrongLoop(f *function, s *ast.IfStmt) {
	list, at := f.siblings(s)
	if s.Else == nil && s.Init == nil && at >= 0 {
		f.suspect(guess, "if-for-loop", s, lang.With("An `if` acts once, and {code} may still hold afterwards. With `for` in its place, the task passes.", f.quote(s.Cond)), replaceToken(s.If, token.IF, token.FOR))
	}
	if s.Else != nil {
		f.suspect(guess, "extra-else", s.Else, "The `else` here skips this whenever the condition above holds. Without the `else`, the task passes.", syntax.Edit{From: s.Body.End(), To: s.Else.Pos(), Text: "\n"})
	} else if at >= 0 && at+1 < len(list) {
		f.suspect(guess, "missing-else", list[at+1], lang.With("This runs even when the `if` of line {line} has just acted. As the `else` of that, the task passes.", f.line(s)),
			syntax.Edit{From: s.End(), To: list[at+1].Pos(), Text: " else { "}, syntax.Insert(list[at+1].End(), " }"))
	}
}

// move guesses that s belongs at another position. where ends the sentence "With it ...".
func (f *function) move(id string, s ast.Stmt, to token.Pos, why, where lang.Message) {
	f.suspect(guess, id, s, lang.With("{why} With it {where}, the task passes.", why, where), syntax.Replace(s, ""), syntax.Insert(to, "\n"+f.text(s)+"\n"))
}

// farthestMove is how many statements one is moved past.
const farthestMove = 4

func statementOrder(f *function, s ast.Stmt) {
	list, at := f.siblings(s)
	for by := 1; at >= 0 && by <= farthestMove; by++ {
		if at >= by {
			f.move("wrong-order", s, list[at-by].Pos(), lang.With("{code} comes too late.", f.quote(s)), lang.With("before line {line}", f.line(list[at-by])))
		}
		if by > 1 && at+by < len(list) {
			f.move("wrong-order", s, list[at+by].End(), lang.With("{code} comes too early.", f.quote(s)), lang.With("after line {line}", f.file.Line(list[at+by].End())))
		}
	}
}

// wrongBlock moves a statement into or out of a loop or an if.
func wrongBlock(f *function, s ast.Stmt) {
	list, at := f.siblings(s)
	if at < 0 {
		return
	}
	if outer := f.statement(f.parents[s]); outer != nil && bodyOf(outer) != nil && len(list) > 1 {
		why := lang.With("{code} happens only if the condition of line {line} allows it.", f.quote(s), f.line(outer))
		if syntax.LoopBody(outer) != nil {
			why = lang.With("{code} happens in every turn of the loop of line {line}.", f.quote(s), f.line(outer))
		}
		f.move("wrong-block", s, outer.Pos(), why, "before that line")
		f.move("wrong-block", s, outer.End(), why, lang.With("after the closing brace in line {line}", f.file.Line(outer.End())))
	}
	for i := max(0, at-2); i < min(len(list), at+farthestMove); i++ {
		body := bodyOf(list[i])
		if body == nil || i == at {
			continue
		}
		why := lang.With("{code} happens whatever the condition of line {line} says.", f.quote(s), f.line(list[i]))
		if syntax.LoopBody(list[i]) != nil {
			why = lang.With("{code} happens only once, outside the loop of line {line}.", f.quote(s), f.line(list[i]))
		}
		f.move("wrong-block", s, body.Lbrace+1, why, "first inside those braces")
		f.move("wrong-block", s, body.Rbrace, why, "last inside those braces")
	}
}

func bodyOf(s ast.Stmt) *ast.BlockStmt {
	if s, ok := s.(*ast.IfStmt); ok {
		return s.Body
	}
	return syntax.LoopBody(s)
}

// caseOrder tries a case, or an else if, ahead of earlier ones.
func caseOrder(f *function, s ast.Stmt) {
	const text lang.Message = "The first condition that holds wins, and that of line {line} takes what belongs to this one. With this one ahead of it, the task passes."
	switch s := s.(type) {
	case *ast.SwitchStmt:
		for i, c := range s.Body.List {
			for j := i - 1; j >= 0 && s.Tag == nil; j-- {
				f.suspect(guess, "wrong-order", c, lang.With(text, f.line(s.Body.List[j])), syntax.Insert(s.Body.List[j].Pos(), f.text(c)+"\n"), syntax.Replace(c, ""))
			}
		}
	case *ast.IfStmt:
		for later, ok := s.Else.(*ast.IfStmt); ok; later, ok = later.Else.(*ast.IfStmt) {
			f.suspect(guess, "wrong-order", later, lang.With(text, f.line(s)), syntax.Insert(s.Pos(), "if "+f.text(later.Cond)+" "+f.text(later.Body)+" else "))
		}
	}
}

func missingExit(f *function, s *ast.IfStmt) {
	if lastReturn(s.Body).IsValid() {
		return
	}
	exits := f.exits(s)
	if f.loopAround(s) != nil {
		exits = append([]string{"continue", "break"}, exits...)
	}
	for _, exit := range exits {
		f.suspect(guess, "missing-exit", s, lang.With("After this `if` has acted, the code below still runs. With {code} at its end, the task passes.", quote(exit)), syntax.Insert(s.Body.Rbrace, "\n"+exit+"\n"))
	}
}

// missingReset empties, at the start or the end of a block, what the function or its receiver keeps.
func missingReset(f *function, block *ast.BlockStmt) {
	if len(block.List) == 0 || syntax.IsCase(block.List[0]) {
		return
	}
	// In a method that only reads, a reset would pass by the order of a check's calls.
	if !has(f.decl, func(x *ast.SelectorExpr) bool { return f.isWritten(x) }) && block == f.decl.Body {
		return
	}
	last := block.List[len(block.List)-1]
	for _, t := range f.terms(block.List[0].Pos()) {
		zero := zeroOf(t.typ)
		ofReceiver := f.decl.Recv != nil && len(f.decl.Recv.List[0].Names) > 0 && strings.HasPrefix(t.code, f.decl.Recv.List[0].Names[0].Name+".")
		if zero == "" || !ofReceiver && (block == f.decl.Body || !has(f.decl, func(x ast.Expr) bool { return f.isWritten(x) && f.text(x) == t.code })) {
			continue
		}
		reset := t.code + " = " + zero
		before := lang.With("{variable} still holds what it had before. With {reset} before this line, the task passes.", quote(t.code), quote(reset))
		after := lang.With("{variable} still holds what it had before. With {reset} after this statement, the task passes.", quote(t.code), quote(reset))
		f.suspect(guess, "missing-reset", block.List[0], before, syntax.Insert(block.List[0].Pos(), reset+"\n"))
		if _, returns := last.(*ast.ReturnStmt); returns {
			f.suspect(guess, "missing-reset", last, before, syntax.Insert(last.Pos(), reset+"\n"))
		} else {
			f.suspect(guess, "missing-reset", last, after, syntax.Insert(last.End(), "\n"+reset))
		}
	}
}

func zeroOf(t types.Type) string {
	switch {
	case is[*types.Slice](t):
		return "nil"
	case isBasic(t, types.IsNumeric):
		return "0"
	case isBasic(t, types.IsBoolean):
		return "false"
	case isBasic(t, types.IsString):
		return `""`
	}
	return ""
}
