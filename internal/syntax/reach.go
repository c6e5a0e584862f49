package syntax

import (
	"go/ast"
	"slices"
	"strings"
)

// Reach returns the declaration of name, and the nodes of it and of every
// declaration that it names, directly or not. A method counts as named by its
// bare name. It returns no nodes if name is not declared.
func Reach(files []*File, name string) (Decl, []ast.Node) {
	others := Decls(files...)
	i := slices.IndexFunc(others, func(d Decl) bool { return slices.Contains(d.Names, name) })
	if i < 0 {
		return Decl{}, nil
	}
	root := others[i]
	others = slices.Delete(others, i, i+1)
	nodes := slices.Collect(ast.Preorder(root.Node))
	for next := 0; next < len(nodes); next++ {
		used, ok := nodes[next].(*ast.Ident)
		if !ok {
			continue
		}
		others = slices.DeleteFunc(others, func(d Decl) bool {
			named := slices.ContainsFunc(d.Names, func(n string) bool { return n == used.Name || strings.HasSuffix(n, "."+used.Name) })
			if named {
				nodes = slices.AppendSeq(nodes, ast.Preorder(d.Node))
			}
			return named
		})
	}
	return root, nodes
}
