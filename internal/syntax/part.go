package syntax

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// Part is the least of a declaration that can be taken out without changing
// the rest: one line of a group, or else the whole.
type Part struct {
	Decl
	// Node is the declaration, or one of its specs. Names are what that declares.
	Node  ast.Node
	Names []string
}

// Parts returns the parts of files, in order.
func Parts(files ...*File) []Part {
	var parts []Part
	for _, d := range Decls(files...) {
		group, ok := d.Node.(*ast.GenDecl)
		if !ok || len(group.Specs) == 1 || countsByPlace(group) {
			parts = append(parts, Part{d, d.Node, d.Names})
			continue
		}
		for _, spec := range group.Specs {
			parts = append(parts, Part{d, spec, declared(&ast.GenDecl{Specs: []ast.Spec{spec}})})
		}
	}
	return parts
}

// countsByPlace reports whether a constant's value depends on those before it.
func countsByPlace(group *ast.GenDecl) bool {
	for n := range ast.Preorder(group) {
		name, isName := n.(*ast.Ident)
		spec, isSpec := n.(*ast.ValueSpec)
		if isName && name.Name == "iota" || isSpec && spec.Values == nil {
			return group.Tok == token.CONST
		}
	}
	return false
}

// Keyword returns func, type, var or const.
func (p Part) Keyword() token.Token {
	if group, ok := p.Decl.Node.(*ast.GenDecl); ok {
		return group.Tok
	}
	return token.FUNC
}

// RunsAtStart reports whether the part can call a function while its package starts.
func (p Part) RunsAtStart() bool {
	for n := range ast.Preorder(p.Node) {
		if _, isCall := n.(*ast.CallExpr); isCall {
			return p.Keyword() == token.VAR || p.Names[0] == "init"
		}
	}
	return false
}

// Code returns the part without its comments and its layout.
func (p Part) Code() string {
	var words []string
	for l := range scan([]byte(p.File.Text(p.Node))) {
		if l.token != token.COMMENT && l.token != token.SEMICOLON {
			words = append(words, l.token.String(), l.text)
		}
	}
	return strings.Join(words, " ")
}

// Remove returns the edit that takes the part out.
func (p Part) Remove() Edit {
	e := Replace(p.Node, "")
	if bytesAfter := p.File.Data[p.File.Offset(e.To):]; len(bytesAfter) > 0 && bytesAfter[0] == ';' {
		e.To++
	}
	return e
}

// Use is a name as a part writes it. Types are not known here, so a method is
// told only by its own name.
type Use struct {
	*ast.Ident
	// Key is Sum for a plain name, and .Sum after a dot or in a method's declaration.
	Key string
	// Qualifier is the name before the dot, if there is one.
	Qualifier string
	// MayBeField marks a name before a colon in a literal.
	MayBeField bool
}

// KeyOf returns the Key under which a declared name, such as Sum or Hand.Sum, is used.
func KeyOf(name string) string { return name[max(0, strings.IndexByte(name, '.')):] }

// Uses returns the names in a part, its own among them, but not those of a struct's fields.
func (p Part) Uses() []Use {
	var uses []Use
	special := map[*ast.Ident]Use{}
	for n := range ast.Preorder(p.Node) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			special[n.Name] = Use{Ident: n.Name, Key: KeyOf(p.Names[0])}
		case *ast.SelectorExpr:
			use := Use{Ident: n.Sel, Key: "." + n.Sel.Name}
			if qualifier, ok := n.X.(*ast.Ident); ok {
				use.Qualifier = qualifier.Name
			}
			special[n.Sel] = use
		case *ast.KeyValueExpr:
			if key, ok := n.Key.(*ast.Ident); ok {
				special[key] = Use{Ident: key, Key: key.Name, MayBeField: true}
			}
		case *ast.StructType:
			for _, field := range n.Fields.List {
				for _, name := range field.Names {
					special[name] = Use{}
				}
			}
		case *ast.Ident:
			if use, ok := special[n]; !ok {
				uses = append(uses, Use{Ident: n, Key: n.Name})
			} else if use.Ident != nil {
				uses = append(uses, use)
			}
		}
	}
	return uses
}

// Graph holds, by its key, what each declaration of a package uses.
type Graph map[string][]Use

// GraphOf returns the graph of parts.
func GraphOf(parts []Part) Graph {
	g := Graph{}
	for _, p := range parts {
		uses := slices.DeleteFunc(p.Uses(), func(u Use) bool { return u.MayBeField })
		for _, name := range p.Names {
			if name != "_" {
				g[KeyOf(name)] = append(g[KeyOf(name)], uses...)
			}
		}
	}
	return g
}

// Reach returns keys, with the keys of all that they use at any remove.
func (g Graph) Reach(keys ...string) map[string]bool {
	reached := map[string]bool{}
	for queue := slices.Clone(keys); len(queue) > 0; queue = queue[1:] {
		if !reached[queue[0]] {
			reached[queue[0]] = true
			for _, use := range g[queue[0]] {
				queue = append(queue, use.Key)
			}
		}
	}
	return reached
}
