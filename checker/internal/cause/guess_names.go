package cause

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/agnivade/levenshtein"

	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// These guesses put another name in the place of one.

// mostAlike bounds the names that are tried in one place.
const mostAlike = 8

func wrongVariable(f *function, name *ast.Ident) {
	used := f.Uses[name]
	if used == nil || f.isName(name) {
		return
	}
	var others []types.Object
	if _, isFunction := used.(*types.Func); !isFunction {
		for _, v := range f.Locals(name.Pos()) {
			others = append(others, v)
		}
	}
	if used.Parent() == f.Own.Scope() {
		others = append(others, membersOf(f.Own.Scope())...)
	}
	f.rename(name, name, others)
}

func wrongSelector(f *function, x *ast.SelectorExpr) {
	var others []types.Object
	if owner, _ := x.X.(*ast.Ident); f.Imported(x) != "" {
		others = membersOf(f.Uses[owner].(*types.PkgName).Imported().Scope())
	} else if t := f.TypeOf(x.X); t != nil {
		for _, field := range f.fields(t) {
			others = append(others, field)
		}
		for _, t := range []types.Type{t, types.NewPointer(t)} {
			for method := range types.NewMethodSet(t).Methods() {
				others = append(others, method.Obj())
			}
		}
	}
	f.rename(x, x.Sel, others)
}

func membersOf(scope *types.Scope) (members []types.Object) {
	for _, name := range scope.Names() {
		members = append(members, scope.Lookup(name))
	}
	return members
}

// rename tries the others of the same type in place of name, which is a part of x.
func (f *function) rename(x ast.Expr, name *ast.Ident, others []types.Object) {
	used := f.Uses[name]
	id, why := "wrong-variable", lang.With("{code} is the wrong value here.", quote(name.Name))
	switch used.(type) {
	case *types.Func:
		id, why = "wrong-function", lang.With("{code} does not do what is needed here.", quote(name.Name))
	case *types.Var, *types.Const:
	default:
		return
	}
	var names []string
	for _, other := range others {
		_, isType := other.(*types.TypeName)
		fits := same(types.Default(other.Type()), types.Default(used.Type())) || isPrintKin(used, other)
		// strings.Clone changes nothing, so it is the call itself that is too much.
		if fits && !isType && other.Name() != "Clone" && other != used && f.canName(other) && other != f.Defs[f.decl.Name] && !slices.Contains(names, other.Name()) {
			names = append(names, other.Name())
		}
	}
	slices.SortStableFunc(names, func(a, b string) int {
		return levenshtein.ComputeDistance(a, name.Name) - levenshtein.ComputeDistance(b, name.Name)
	})
	for _, other := range names[:min(len(names), mostAlike)] {
		f.change(id, x, why, syntax.Replace(name, other))
	}
}

// isPrintKin reports whether two functions differ as Print, Println and Printf do, or as SortFunc and SortStableFunc.
func isPrintKin(a, b types.Object) bool {
	if a.Pkg() == nil || a.Pkg() != b.Pkg() {
		return false
	}
	distance := levenshtein.ComputeDistance(a.Name(), b.Name())
	return a.Pkg().Path() == "fmt" && distance <= 2 && a.Name()[0] == b.Name()[0] || a.Pkg().Path() == "slices" && distance <= len("Stable")
}

func wrongBuiltin(f *function, call *ast.CallExpr) {
	if other, ok := map[string]string{"min": "max", "max": "min", "cap": "len"}[f.callee(call)]; ok {
		f.change("wrong-function", call, lang.With("{code} does not do what is needed here.", f.quote(call.Fun)), syntax.Replace(call.Fun, other))
	}
}

// otherExpression puts a variable, a field or something that the function works out elsewhere in the place of a value.
func otherExpression(f *function, x ast.Expr) {
	switch x.(type) {
	case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.IndexExpr, *ast.BasicLit, *ast.CompositeLit:
	default:
		return
	}
	if !f.isRead(x) || is[*types.Signature](f.TypeOf(x)) || isBasic(f.TypeOf(x), types.IsString) && f.isConstant(x) {
		return
	}
	others := f.terms(x.Pos())
	if f.local(x) != nil {
		others = slices.DeleteFunc(others, func(t term) bool { return f.isLocalName(t.code, x) }) // wrongVariable has tried those
	}
	for _, n := range f.nodes {
		switch other := n.(type) {
		case *ast.CallExpr, *ast.IndexExpr, *ast.SelectorExpr:
			if other := other.(ast.Expr); f.isRead(other) && !holds(other, x.Pos()) && !f.isConstant(x) {
				others = append(others, term{f.text(other), f.TypeOf(other)})
			}
		}
	}
	tried := []string{f.text(x)}
	for _, t := range others {
		if same(t.typ, f.TypeOf(x)) && !slices.Contains(tried, t.code) && len(tried) <= mostAlike {
			tried = append(tried, t.code)
			f.replace("wrong-variable", x, t.code, lang.With("{code} is the wrong value here.", f.quote(x)))
		}
	}
}

func (f *function) isLocalName(code string, at ast.Node) bool {
	return slices.ContainsFunc(f.Locals(at.Pos()), func(v *types.Var) bool { return v.Name() == code })
}

// extraCall takes a call away from around its value.
func extraCall(f *function, call *ast.CallExpr) {
	inputs := call.Args
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		inputs = slices.Concat([]ast.Expr{selector.X}, inputs)
	}
	for _, input := range inputs {
		if f.isRead(call) && same(f.TypeOf(input), f.TypeOf(call)) && f.callee(call) != "append" {
			f.replace("extra-call", call, f.operand(input), lang.With("{code} does not belong here.", f.quote(call.Fun)))
		}
	}
}

// missingCall puts a call around a value: one that tidies text, or a function or method that gives its own type back.
func missingCall(f *function, x ast.Expr) {
	t, code := f.TypeOf(x), f.operand(x)
	if _, isOwner := f.parents[x].(*ast.SelectorExpr); isOwner || !f.isRead(x) || f.isConstant(x) {
		return
	}
	var calls []string
	givesOwnType := func(o types.Object, parameters int) bool {
		s, ok := o.Type().(*types.Signature)
		return ok && f.canName(o) && s.Params().Len() == parameters && s.Results().Len() == 1 && same(s.Results().At(0).Type(), t) && (parameters == 0 || same(s.Params().At(0).Type(), t))
	}
	for method := range types.NewMethodSet(t).Methods() {
		if givesOwnType(method.Obj(), 0) {
			calls = append(calls, code+"."+method.Obj().Name()+"()")
		}
	}
	for _, member := range membersOf(f.Own.Scope()) {
		if givesOwnType(member, 1) && member != f.Defs[f.decl.Name] {
			calls = append(calls, member.Name()+"("+f.text(x)+")")
		}
	}
	// The lesson's own come first: one of these may do only a part of their work.
	if isBasic(t, types.IsString) {
		for _, tidy := range []string{"TrimSpace", "ToLower", "ToUpper"} {
			calls = append(calls, importPrefix+"strings."+tidy+"("+f.text(x)+")")
		}
	}
	for _, call := range calls {
		f.replace("missing-call", x, call, lang.With("{code} cannot be used as it is.", f.quote(x)))
	}
}
