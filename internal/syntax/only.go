package syntax

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/token"
	"slices"
	"strings"

	"hanpan/internal/source"
)

// Needed returns a test for the parts of a package that roots name, and for those that these
// use at any remove. A method is needed with its type, if it is exported or its name is used.
func Needed(files []source.File, roots []string) func(Part) bool {
	info := Check(files, nil)
	needed, used := map[string]bool{}, map[string]bool{}
	isNeeded := func(p Part) bool {
		return slices.ContainsFunc(p.Names, func(name string) bool {
			if receiver, method, isMethod := strings.Cut(name, "."); isMethod && needed[receiver] {
				return slices.Contains(roots, name) || used["."+method] || ast.IsExported(method)
			}
			return slices.Contains(roots, name) || used[name]
		})
	}
	done := map[ast.Node]bool{}
	for before := -1; before < len(done); {
		before = len(done)
		for _, p := range Parts(info.Files...) {
			if done[p.Node] || !isNeeded(p) {
				continue
			}
			done[p.Node] = true
			for _, name := range p.Names {
				needed[name] = true
			}
			for _, use := range p.Uses() {
				object := info.Uses[use.Ident]
				inPackage := object != nil && object.Pkg() != nil && object.Parent() == object.Pkg().Scope()
				used[use.Key] = used[use.Key] || inPackage || use.Key != use.Name
			}
		}
	}
	return isNeeded
}

// Only returns a formatted file with just the parts that keep accepts, and the imports that those use.
// Of the comments it keeps the package's, and those in or just above a part that stays.
func Only(f *File, keep func(Part) bool) source.File {
	var body bytes.Buffer
	for _, d := range Decls(f) {
		parts := slices.DeleteFunc(Parts(f), func(p Part) bool { return p.Decl.Node != d.Node })
		if !slices.ContainsFunc(parts, keep) {
			continue
		}
		at := d.Start()
		for _, p := range slices.DeleteFunc(parts, keep) {
			from, to := spanOf(p.Node)
			body.Write(bytes.TrimRight(f.Data[f.Offset(at):f.Offset(from)], " \t\n"))
			at = to
		}
		_, end := spanOf(d.Node)
		body.Write(f.Data[f.Offset(at):f.Offset(end)])
		body.WriteString("\n\n")
	}
	start := f.Tree.Package
	if f.Tree.Doc != nil {
		start = f.Tree.Doc.Pos()
	}
	head := string(f.Data[f.Offset(start):f.Offset(f.Tree.Name.End())]) + "\n\n"
	used := Qualifiers(Parse(source.File{Data: []byte(head + body.String())})[0].Tree)
	var imports []string
	for _, spec := range f.Tree.Imports {
		if used[ImportName(spec)] || ImportName(spec) == "." {
			imports = append(imports, f.Text(spec))
		}
	}
	if len(imports) == 1 {
		head += "import " + imports[0] + "\n\n"
	} else if imports != nil {
		head += "import (\n" + strings.Join(imports, "\n") + "\n)\n\n"
	}
	return Format(source.File{Name: f.Name, Data: []byte(head + body.String())})
}

// spanOf returns where a declaration or a spec stands, with the comments that belong to it.
func spanOf(n ast.Node) (from, to token.Pos) {
	from, to = n.Pos(), n.End()
	for inner := range ast.Preorder(n) {
		if comment, ok := inner.(*ast.CommentGroup); ok {
			from, to = min(from, comment.Pos()), max(to, comment.End())
		}
	}
	return from, to
}

// Format lays a file out as gofmt does. One that does not parse stays as it is.
func Format(f source.File) source.File {
	if data, err := format.Source(f.Data); err == nil {
		f.Data = data
	}
	return f
}
