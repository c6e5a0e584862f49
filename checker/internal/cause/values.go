package cause

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These rules are about values that are lost.

func droppedResult(f *function, s *ast.ExprStmt) {
	call, _ := s.X.(*ast.CallExpr)
	result := f.TypeOf(s.X)
	if call == nil || is[*types.Tuple](result) || isError(result) {
		return
	}
	dropped := lang.With("{code} returns its result, and this line throws that away.", f.quote(call))
	inputs := call.Args
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		inputs = slices.Concat([]ast.Expr{selector.X}, inputs)
	}
	for _, t := range f.terms(s.Pos()) {
		if !same(t.typ, result) {
			continue
		}
		level, stored := likely, t.code+" = "+f.text(call)
		// What is handed a plain value cannot change it.
		if len(inputs) > 0 && f.text(inputs[0]) == t.code && isPlain(result) {
			f.suspect(sure, "dropped-result", s, lang.With("{dropped} It does not change {variable}. Store it: {mended}.", dropped, quote(t.code), quote(stored)))
		}
		for _, stored := range []string{stored, t.code + " += " + f.text(call)} {
			f.suspect(level, "dropped-result", s, lang.With("{dropped} Store it: {mended}.", dropped, quote(stored)), syntax.Replace(s, stored))
		}
	}
	f.suspect(likely, "dropped-result", s, lang.With("{dropped} Put `return` in front.", dropped), syntax.Insert(s.Pos(), "return "))
}

// isPlain reports whether a copy of such a value shares nothing with it.
func isPlain(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Array:
		return isPlain(t.Elem())
	case *types.Struct:
		return !slices.ContainsFunc(slices.Collect(t.Fields()), func(v *types.Var) bool { return !isPlain(v.Type()) })
	}
	return is[*types.Basic](t)
}

// changedCopy finds a change to a receiver, a parameter or a loop's variable that nothing can see.
func changedCopy(f *function, x ast.Expr) {
	if !f.isWritten(x) {
		return
	}
	root := f.rootOf(x)
	v := f.local(root)
	if v == nil || f.Defs[root] != nil || f.escapes(v) {
		return
	}
	statement, signature := f.parents[x], f.Defs[f.decl.Name].Type().(*types.Signature)
	loop, _ := around[*ast.RangeStmt](f, x)
	for loop != nil && f.local(loop.Value) != v {
		loop, _ = around[*ast.RangeStmt](f, loop)
	}
	isParameter := v == signature.Recv() || slices.Contains(slices.Collect(signature.Params().Variables()), v)
	unread := !f.isReadAfter(v, statement)
	switch {
	case v == signature.Recv() && !is[*types.Pointer](v.Type()) && (unread || x != root && f.onlyForFields(v) && hasPointerMethods(v.Type())):
		f.suspect(sure, "value-receiver", x, lang.With("{code} changes only a copy, because the receiver {other} is a value. To change the caller's own, the method needs a pointer receiver: {mended}.", f.quote(statement), quote(v.Name()), quote("("+v.Name()+" *"+f.typeName(v.Type())+")")))
	case !unread:
	case loop != nil:
		f.suspect(sure, "changed-copy", x, lang.With("{code} changes only the loop's copy of the element. To change the element itself, reach it by its position in {other}.", f.quote(statement), f.quote(loop.X)))
	case isParameter && is[*types.Pointer](v.Type()):
		f.suspect(sure, "changed-copy", x, lang.With("{code} changes only this function's own pointer. To change what it points at, assign to {other}.", f.quote(statement), quote("*"+v.Name())))
	case isParameter || f.isCopied(v):
		f.suspect(sure, "changed-copy", x, lang.With("{code} changes only {other}, which is this function's own copy, and nothing reads it afterwards. Store the change where the value came from, or return it.", f.quote(statement), quote(v.Name())))
	}
}

// rootOf returns the variable of which x is a part by value, or nil if a pointer, a slice or a map leads to x.
func (f *function) rootOf(x ast.Expr) *ast.Ident {
	switch x := x.(type) {
	case *ast.Ident:
		return x
	case *ast.SelectorExpr:
		if is[*types.Struct](f.TypeOf(x.X)) && !slices.ContainsFunc(f.fields(f.TypeOf(x.X)), (*types.Var).Embedded) {
			return f.rootOf(x.X)
		}
	case *ast.IndexExpr:
		if is[*types.Array](f.TypeOf(x.X)) {
			return f.rootOf(x.X)
		}
	}
	return nil
}

// escapes reports whether v can be read where it is not named: as a result, by a pointer, a slice or a closure.
func (f *function) escapes(v *types.Var) bool {
	return v.Kind() == types.ResultVar || slices.ContainsFunc(f.uses[v], func(use *ast.Ident) bool {
		if literal, ok := around[*ast.FuncLit](f, use); ok && !holds(literal, v.Pos()) {
			return true
		}
		var whole ast.Expr = use
		for outer, ok := f.parents[whole].(ast.Expr); ok && f.rootOf(outer) == use; outer, ok = f.parents[whole].(ast.Expr) {
			whole = outer
		}
		address, _ := f.parents[whole].(*ast.UnaryExpr)
		_, sliced := f.parents[whole].(*ast.SliceExpr)
		return address != nil && address.Op == token.AND || sliced && is[*types.Array](f.TypeOf(whole))
	})
}

// isReadAfter reports whether v may be used once a statement has run.
func (f *function) isReadAfter(v *types.Var, statement ast.Node) bool {
	from := statement.End()
	for n := statement; n != nil; n = f.parents[n] {
		if syntax.LoopBody(n) == nil {
			continue
		}
		if _, isFor := n.(*ast.ForStmt); !holds(n, v.Pos()) || isFor && !holds(syntax.LoopBody(n), v.Pos()) {
			from = n.Pos()
		}
	}
	return has(f.decl, func(s *ast.BranchStmt) bool { return s.Tok == token.GOTO }) || slices.ContainsFunc(f.uses[v], func(use *ast.Ident) bool {
		return use.Pos() >= from && !has(f.statement(use), func(x ast.Expr) bool { return f.isWritten(x) && f.rootOf(x) == use })
	})
}

func (f *function) onlyForFields(v *types.Var) bool {
	return !slices.ContainsFunc(f.uses[v], func(use *ast.Ident) bool {
		selector, ok := f.parents[use].(*ast.SelectorExpr)
		return !ok || is[*types.Signature](f.TypeOf(selector))
	})
}

func hasPointerMethods(t types.Type) bool {
	return types.NewMethodSet(types.NewPointer(t)).Len() > types.NewMethodSet(t).Len()
}

// isCopied reports whether v starts as a field, an element or what a pointer points at.
func (f *function) isCopied(v *types.Var) bool {
	return has(f.decl, func(s *ast.AssignStmt) bool {
		switch s.Rhs[0].(type) {
		case *ast.StarExpr, *ast.IndexExpr, *ast.SelectorExpr:
			return s.Tok == token.DEFINE && f.local(s.Lhs[0]) == v && !f.isConstant(s.Rhs[0])
		}
		return false
	})
}

func shadowed(f *function, s *ast.AssignStmt) {
	for _, x := range s.Lhs {
		v := f.local(x)
		if s.Tok != token.DEFINE || v == nil || v.Pos() != x.Pos() || v.Parent() == nil {
			continue
		}
		_, outer := v.Parent().Parent().LookupParent(v.Name(), s.Pos())
		if _, isVariable := outer.(*types.Var); !isVariable || !same(outer.Type(), v.Type()) {
			continue
		}
		text := lang.With("The `:=` here makes a second {code}, which hides the one of line {line} until the block ends. That one never gets the value. Assign with `=`.", quote(v.Name()), f.FileAt(outer.Pos()).Line(outer.Pos()))
		f.suspect(likely, "shadowed-variable", s, text, replaceToken(s.TokPos, s.Tok, token.ASSIGN))
		if len(s.Lhs) > 1 {
			f.suspect(likely, "shadowed-variable", s, text, syntax.Replace(x, "hanpanNew"), syntax.Insert(s.End(), "; "+v.Name()+" = hanpanNew"))
		}
	}
}

// overwritten finds a value that the very next use of its variable replaces.
func overwritten(f *function, s *ast.AssignStmt) {
	list, at := f.siblings(s)
	for _, x := range s.Lhs {
		v := f.local(x)
		if at < 0 || v == nil || f.escapes(v) || !has(s, func(*ast.CallExpr) bool { return true }) || f.calls(s, "make") {
			continue
		}
		for _, later := range list[at+1:] {
			uses := slices.DeleteFunc(slices.Clone(f.uses[v]), func(use *ast.Ident) bool { return !holds(later, use.Pos()) })
			next, isAssignment := later.(*ast.AssignStmt)
			if isAssignment && len(uses) == 1 && f.isWritten(uses[0]) && (next.Tok == token.ASSIGN || next.Tok == token.DEFINE) {
				id, advice := "overwritten-variable", lang.Message("Use it first, add to it, or give each value a variable of its own.")
				if isError(v.Type()) {
					id, advice = "overwritten-error", "Check each error straight after the call that returns it."
				}
				f.suspect(sure, id, s, lang.With("What this line stores in {code} is never looked at: line {line} writes over it. {advice}", quote(v.Name()), f.line(next), advice))
			}
			if len(uses) > 0 || has(later, func(*ast.BranchStmt) bool { return true }) {
				break
			}
		}
	}
	if s.Tok != token.ASSIGN || len(s.Lhs) != 1 {
		return
	}
	added := f.text(s.Lhs[0]) + " += " + f.text(s.Rhs[0])
	if is[*types.Slice](f.TypeOf(s.Lhs[0])) {
		added = fmt.Sprintf("%s = append(%[1]s, %s...)", f.text(s.Lhs[0]), f.text(s.Rhs[0]))
	} else if !isBasic(f.TypeOf(s.Lhs[0]), types.IsNumeric|types.IsString) {
		return
	}
	if !has(s.Rhs[0], func(x ast.Expr) bool { return f.text(x) == f.text(s.Lhs[0]) }) && !f.isConstant(s.Rhs[0]) {
		f.suspect(likely, "overwritten-variable", s, lang.With("{code} replaces all that {variable} held before. Add to it instead: {mended}.", f.quote(s), f.quote(s.Lhs[0]), quote(added)), syntax.Replace(s, added))
	}
}

func swapWithoutSpare(f *function, s *ast.AssignStmt) {
	list, at := f.siblings(s)
	if at < 1 || s.Tok != token.ASSIGN || len(s.Lhs) != 1 {
		return
	}
	if before, ok := list[at-1].(*ast.AssignStmt); ok && before.Tok == token.ASSIGN && f.text(before.Lhs[0]) == f.text(s.Rhs[0]) && f.text(before.Rhs[0]) == f.text(s.Lhs[0]) {
		f.suspect(sure, "overwritten-variable", s, lang.With("By now the line above has written over {code}, so both get the same value. Swap in one step: {mended}.", f.quote(s.Rhs[0]), quote(fmt.Sprintf("%s, %s = %[2]s, %[1]s", f.text(s.Rhs[0]), f.text(s.Lhs[0])))))
	}
}

func indexForValue(f *function, loop *ast.RangeStmt) {
	key := f.local(loop.Key)
	if key == nil || !is[*types.Slice](f.TypeOf(loop.X)) && !is[*types.Array](f.TypeOf(loop.X)) && !is[*types.Map](f.TypeOf(loop.X)) {
		return
	}
	element := f.text(loop.X) + "[" + key.Name() + "]"
	text := lang.With("The first variable of a range is the position, so {code} counts the places of {other} and is not what they hold.", quote(key.Name()), f.quote(loop.X))
	if is[*types.Map](f.TypeOf(loop.X)) {
		text = lang.With("The first variable of a range over a map is the key, so {code} is not what {other} holds under it.", quote(key.Name()), f.quote(loop.X))
	}
	if loop.Value == nil {
		f.suspect(likely, "index-for-value", loop, lang.With("{why} For the values, write {mended}.", text, quote("for _, "+key.Name()+" := range")), syntax.Insert(loop.Key.Pos(), "_, "))
	} else {
		f.suspect(likely, "index-for-value", loop, lang.With("{why} The value comes second.", text), syntax.Replace(loop.Key, f.text(loop.Value)), syntax.Replace(loop.Value, key.Name()))
	}
	for _, use := range f.uses[key] {
		if index, ok := f.parents[use].(*ast.IndexExpr); !ok || f.text(index) != element {
			f.suspect(likely, "index-for-value", use, lang.With("{why} Here you need {mended}.", text, quote(element)), syntax.Replace(use, element))
		}
	}
}
