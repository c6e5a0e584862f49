package syntax

import (
	"go/ast"
	"go/types"
	"strings"
)

// Export is one name that a package offers.
type Export struct {
	Decl
	Name string
	// Shape is the same for two exports that callers can use alike.
	Shape string
	// Text is the declaration without a body.
	Text string
}

// Exported reports whether code in another package can use it. A program's
// main counts, as the checker calls it.
func (e Export) Exported() bool {
	for part := range strings.SplitSeq(e.Name, ".") {
		if !ast.IsExported(part) {
			return e.Name == "main" && e.File.Tree.Name.Name == "main"
		}
	}
	return true
}

// Names returns all that files declare, exported or not, in order.
func Names(files []*File) []Export {
	var all []Export
	for _, d := range Decls(files...) {
		switch node := d.Node.(type) {
		case *ast.FuncDecl:
			text := string(d.File.Data[d.File.Offset(node.Pos()):d.File.Offset(node.Type.End())])
			shape := "func" + fieldTypes(node.Recv) + fieldTypes(node.Type.TypeParams) + fieldTypes(node.Type.Params) + fieldTypes(node.Type.Results)
			all = append(all, Export{d, d.Names[0], shape, text})
		case *ast.GenDecl:
			for _, spec := range node.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					shape := "type " + spec.Name.Name + " " + typeShape(spec.Type)
					all = append(all, Export{d, spec.Name.Name, shape, shape})
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						all = append(all, Export{d, name.Name, node.Tok.String(), node.Tok.String() + " " + name.Name})
					}
				}
			}
		}
	}
	return all
}

func fieldTypes(list *ast.FieldList) string {
	var parts []string
	if list != nil {
		for _, field := range list.List {
			for range max(len(field.Names), 1) {
				parts = append(parts, types.ExprString(field.Type))
			}
		}
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// typeShape leaves out what other packages cannot see.
func typeShape(expr ast.Expr) string {
	structure, ok := expr.(*ast.StructType)
	if !ok {
		return types.ExprString(expr)
	}
	var parts []string
	for _, field := range structure.Fields.List {
		if field.Names == nil {
			parts = append(parts, types.ExprString(field.Type))
		}
		for _, name := range field.Names {
			if name.IsExported() {
				parts = append(parts, name.Name+" "+types.ExprString(field.Type))
			}
		}
	}
	return "struct{ " + strings.Join(parts, "; ") + " }"
}

// Mismatch is an export that a package lacks, or has in another shape.
type Mismatch struct {
	Want Export
	// Found has the same name, or else one that differs only in case or in
	// its receiver. It is nil if there is none.
	Found *Export
}

// Mismatches returns what got lacks of want's API.
func Mismatches(got, want []*File) []Mismatch {
	have := Names(got)
	wanted := Names(want)
	expected := map[string]bool{}
	for _, w := range wanted {
		expected[w.Name] = true
	}
	bare := func(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }
	var mismatches []Mismatch
	for _, w := range wanted {
		m := Mismatch{Want: w}
		for i, h := range have {
			if h.Name == w.Name || m.Found == nil && !expected[h.Name] && strings.EqualFold(bare(h.Name), bare(w.Name)) {
				m.Found = &have[i]
			}
		}
		if w.Exported() && (m.Found == nil || m.Found.Name != w.Name || m.Found.Shape != w.Shape) {
			mismatches = append(mismatches, m)
		}
	}
	return mismatches
}
