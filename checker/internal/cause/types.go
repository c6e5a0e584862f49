package cause

import (
	"go/ast"
	"go/token"
	"go/types"

	"hanpan/internal/syntax"
)

// term is code that may stand at some place, with its type.
type term struct {
	code string
	typ  types.Type
}

// terms returns the variables in scope at pos, and their fields.
func (f *function) terms(pos token.Pos) (all []term) {
	for _, v := range f.Locals(pos) {
		all = append(all, term{v.Name(), v.Type()})
		for _, field := range f.fields(v.Type()) {
			all = append(all, term{v.Name() + "." + field.Name(), field.Type()})
		}
	}
	return all
}

// termOf returns the first term at pos whose type has that name, or "".
func (f *function) termOf(pos token.Pos, typeName string) string {
	for _, t := range f.terms(pos) {
		if t.typ.String() == typeName {
			return t.code
		}
	}
	return ""
}

// fields returns those of a struct, or of a pointer to one, that the package can name.
func (f *function) fields(t types.Type) (fields []*types.Var) {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			if f.canName(field) {
				fields = append(fields, field)
			}
		}
	}
	return fields
}

func (f *function) canName(o types.Object) bool { return o.Exported() || o.Pkg() == f.Own }

// typeName writes a type as the file would.
func (f *function) typeName(t types.Type) string {
	return types.TypeString(types.Default(t), func(p *types.Package) string {
		if p == f.Own {
			return ""
		}
		for _, spec := range f.file.Tree.Imports {
			if name, ok := f.Defs[spec.Name].(*types.PkgName); ok && name.Imported() == p {
				return syntax.ImportName(spec)
			}
		}
		return p.Name()
	})
}

// is reports whether t is, underneath, a kind of type.
func is[Kind types.Type](t types.Type) (ok bool) {
	if t != nil {
		_, ok = t.Underlying().(Kind)
	}
	return ok
}

func isBasic(t types.Type, kinds types.BasicInfo) bool {
	return is[*types.Basic](t) && t.Underlying().(*types.Basic).Info()&kinds != 0
}

func isError(t types.Type) bool { return t != nil && t.String() == "error" }

func same(a, b types.Type) bool { return a != nil && b != nil && types.Identical(a, b) }

func (f *function) isConstant(x ast.Expr) bool { return f.Types[x].Value != nil }

// cloned returns code that copies a slice or a map, or "" for anything else.
func cloned(t term) string {
	switch {
	case is[*types.Slice](t.typ):
		return importPrefix + "slices.Clone(" + t.code + ")"
	case is[*types.Map](t.typ):
		return importPrefix + "maps.Clone(" + t.code + ")"
	}
	return ""
}

// operand returns x in brackets if it would need them beside an operator.
func (f *function) operand(x ast.Expr) string {
	if _, ok := x.(*ast.BinaryExpr); ok {
		return "(" + f.text(x) + ")"
	}
	return f.text(x)
}

// replaceToken returns the edit that puts another operator at pos.
func replaceToken(pos token.Pos, old, with token.Token) syntax.Edit {
	return syntax.Edit{From: pos, To: pos + token.Pos(len(old.String())), Text: with.String()}
}
