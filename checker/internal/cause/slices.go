package cause

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"hanpan/checker/internal/runner"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/syntax"
)

// These rules are about slices and maps.

func sharedSlice(f *function, x ast.Expr) {
	mended := cloned(term{f.text(x), f.TypeOf(x)})
	if mended == "" || !f.isRead(x) {
		return
	}
	switch x.(type) {
	case *ast.CallExpr, *ast.CompositeLit:
		return
	}
	text := lang.With("{code} is not copied here: both names then share the same elements, and a change through one shows in the other. Copy it: {mended}.", f.quote(x), quote(mended))
	switch parent := f.parents[x].(type) {
	case *ast.CallExpr:
		if callee := f.callee(parent); callee == "append" && parent.Args[0] == x {
			text = lang.With("`append` writes into the array of {code} if that has room, and others share that array. Append to a copy: {mended}.", f.quote(x), quote(mended))
		} else if callee == "len" || callee == "append" {
			return
		} else {
			text = lang.With("{code} is handed {other} itself, not a copy, so what it changes or keeps is shared. Copy it first: {mended}.", f.quote(parent.Fun), f.quote(x), quote(mended))
		}
	case *ast.AssignStmt, *ast.ReturnStmt, *ast.KeyValueExpr, *ast.CompositeLit, *ast.ValueSpec:
	default:
		return
	}
	f.suspect(likely, "shared-slice", x, text, syntax.Replace(x, mended))
}

// sharedArgument finds a function that changes what its caller still holds.
func sharedArgument(f *function, body *ast.BlockStmt) {
	if body != f.decl.Body || len(body.List) == 0 {
		return
	}
	for _, t := range f.terms(body.List[0].Pos()) {
		for _, n := range f.nodes {
			if x, ok := n.(ast.Expr); ok && cloned(t) != "" && f.text(x) == t.code && f.mayChange(x) {
				s := f.suspect(likely, "shared-slice", x, lang.With("This changes the elements of {code}, which the caller still holds: a slice or a map is not copied when it is passed. Work on a copy: {mended}.", quote(t.code), quote(cloned(t))), syntax.Insert(body.List[0].Pos(), t.code+" = "+cloned(t)+"\n"))
				s.statement = body.List[0]
				break
			}
		}
	}
}

func (f *function) mayChange(x ast.Expr) bool {
	switch parent := f.parents[x].(type) {
	case *ast.IndexExpr:
		return parent.X == x && f.isWritten(parent)
	case *ast.SliceExpr:
		return f.mayChange(parent)
	case *ast.CallExpr:
		return f.callee(parent) != "len" && parent.Args[0] == x
	}
	return false
}

// sharedField finds a copy of a struct that is taken for a copy of its slices and maps.
func sharedField(f *function, s *ast.AssignStmt) {
	if _, isLiteral := s.Rhs[0].(*ast.CompositeLit); isLiteral || len(s.Lhs) > 1 || !is[*types.Struct](f.TypeOf(s.Lhs[0])) {
		return
	}
	for _, field := range f.fields(f.TypeOf(s.Lhs[0])) {
		if t := (term{f.text(s.Lhs[0]) + "." + field.Name(), field.Type()}); cloned(t) != "" {
			f.suspect(likely, "shared-slice", s, lang.With("{code} copies the struct, but both still share the elements of its field {other}. Copy those too: {mended}.", f.quote(s), quote(field.Name()), quote(t.code+" = "+cloned(t))),
				syntax.Insert(s.End(), "; "+t.code+" = "+cloned(t)))
		}
	}
}

func madeFull(f *function, call *ast.CallExpr) {
	if f.callee(call) != "make" || !is[*types.Slice](f.TypeOf(call)) {
		return
	}
	if len(call.Args) == 2 {
		f.suspect(likely, "made-full", call, lang.With("{code} already holds that many zero values, and `append` adds after them. Start empty, with room: {mended}.", f.quote(call), quote(fmt.Sprintf("make(%s, 0, %s)", f.text(call.Args[0]), f.text(call.Args[1])))), syntax.Insert(call.Args[1].Pos(), "0, "))
	} else {
		f.suspect(likely, "index-into-empty", call, lang.With("{code} has room, but no elements to index or copy into. Give it its length: {mended}.", f.quote(call), quote(fmt.Sprintf("make(%s, %s)", f.text(call.Args[0]), f.text(call.Args[2])))), syntax.Edit{From: call.Args[1].Pos(), To: call.Args[2].Pos()})
	}
}

func indexIntoEmpty(f *function, x *ast.IndexExpr) {
	s, _ := f.parents[x].(*ast.AssignStmt)
	if s == nil || s.Tok != token.ASSIGN || !f.isWritten(x) {
		return
	}
	panicked := func(t *runner.Trial) bool { return t.Status == result.Panic }
	witness := func(fault string) syntax.Edit { return syntax.Insert(s.Pos(), hooksName+".Witness("+fault+"); ") }
	if is[*types.Slice](f.TypeOf(x.X)) {
		f.suspect(witnessed, "index-into-empty", s, lang.With("{code} is empty here, and storing at a position does not make a slice longer. Add to it with `append`, or `make` it with its length.", f.quote(x.X)),
			witness("len("+f.text(x.X)+") == 0")).when = panicked
	} else if is[*types.Map](f.TypeOf(x.X)) {
		f.suspect(witnessed, "nil-map", s, lang.With("{code} is a nil map here, and nothing can be stored in one. Start from a map that has been made, as with {mended}.", f.quote(x.X), quote("make("+f.typeName(f.TypeOf(x.X))+")")),
			witness(f.text(x.X)+" == nil")).when = panicked
	}
}

func mapOrder(f *function, x ast.Expr) {
	loop, _ := f.parents[x].(*ast.RangeStmt)
	name := f.Imported(x)
	if loop != nil && loop.X == x && is[*types.Map](f.TypeOf(x)) || name == "maps.Keys" || name == "maps.Values" || name == "maps.All" {
		f.suspect(sure, "map-order", x, "This goes through a map, whose order is different in every run, and your result depends on it. Go through a slice, or sort the keys first.").
			when = func(t *runner.Trial) bool { return t.MapOrderMatters }
	}
}
