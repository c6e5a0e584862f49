package source

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
)

// PackageName returns the name in a file's package clause, or "" if it has none.
func PackageName(file File) string {
	if name := newDraft(file, []string{file.Name}).packageClause(); name != nil {
		return name.Name
	}
	return ""
}

// Declares lists a file's package-level names, and its methods as Type.Method.
func Declares(file File) []string {
	return newDraft(file, []string{file.Name}).declares()
}

func (d *draft) packageClause() *ast.Ident {
	tree, err := parser.ParseFile(token.NewFileSet(), "", d.text, parser.PackageClauseOnly|parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	return tree.Name
}

func (d *draft) renamePackage(pkg string) {
	if len(d.text) == 0 {
		return
	}
	if name := d.packageClause(); name != nil && name.Name != pkg {
		d.replace(offset(name.Pos()), offset(name.End()), []byte(pkg))
		d.note("read \"package {written}\" as \"package {wanted}\"", name.Name, pkg)
	}
}

// dropMain removes a leftover func main and the imports that only it used, so
// that it cannot fail the build, whatever it calls.
func (d *draft) dropMain() {
	if !bytes.Contains(d.text, []byte("func main")) || !d.parses() {
		return
	}
	tree := d.syntax()
	var main ast.Decl
	var rest []ast.Decl
	var imports []*ast.GenDecl
	for _, decl := range tree.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil && fn.Name.Name == "main" {
			main = fn
		} else if gen, ok := decl.(*ast.GenDecl); ok && gen.Tok == token.IMPORT {
			imports = append(imports, gen)
		} else {
			rest = append(rest, decl)
		}
	}
	if main == nil {
		return
	}
	usedByMain, usedByRest := qualifiers(main), qualifiers(rest...)
	unwanted := []ast.Node{main}
	for _, decl := range imports {
		for _, spec := range decl.Specs {
			name := importName(spec.(*ast.ImportSpec))
			if !usedByMain[name] || usedByRest[name] {
				continue
			}
			if len(decl.Specs) == 1 {
				unwanted = append(unwanted, decl)
			} else {
				unwanted = append(unwanted, spec)
			}
		}
	}
	before := d.text
	for _, node := range unwanted {
		d.blank(offset(node.Pos()), offset(node.End()))
	}
	if !d.parses() || slices.ContainsFunc(rest, callsMain) {
		d.text, d.tree = before, nil
		return
	}
	d.note("set aside func main, which this lesson does not use")
}

func callsMain(decl ast.Decl) bool {
	for node := range ast.Preorder(decl) {
		if call, ok := node.(*ast.CallExpr); ok {
			if name, ok := call.Fun.(*ast.Ident); ok && name.Name == "main" {
				return true
			}
		}
	}
	return false
}

// qualifiers collects each x of x.Name.
func qualifiers(decls ...ast.Decl) map[string]bool {
	names := map[string]bool{}
	for _, decl := range decls {
		for node := range ast.Preorder(decl) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if name, ok := selector.X.(*ast.Ident); ok {
					names[name.Name] = true
				}
			}
		}
	}
	return names
}

// importName knows the two kinds of path that do not end in their package's
// name: math/rand/v2, and a lesson's 08-decks.
func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	name := path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, "\"`"), "/v2"))
	return name[strings.IndexByte(name, '-')+1:]
}
