package build

import (
	"fmt"
	"go/ast"
	"slices"

	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// standInBody is the body of a function that is missing or does not compile.
// Code that calls it compiles, and only checks that reach it fail.
func standInBody(name string) string { return fmt.Sprintf("{ panic(hanpanMissing(%q)) }", name) }

// standInSupport joins a package that may have stand-ins.
func standInSupport(packageName string) source.File {
	return glue("package %s\nimport hanpanwire %q\nfunc hanpanMissing(name string) error { return hanpanwire.Stop{Kind: hanpanwire.Missing, Message: name} }\n", packageName, wirePath)
}

func isStandIn(p syntax.Part) bool {
	f, ok := p.Node.(*ast.FuncDecl)
	return ok && f.Body != nil && p.File.Text(f.Body) == standInBody(p.Names[0])
}

// functions returns the mismatches that a stand-in can mend.
func functions(mismatches []syntax.Mismatch) []syntax.Mismatch {
	return slices.DeleteFunc(slices.Clone(mismatches), func(m syntax.Mismatch) bool {
		_, isFunc := m.Want.Node.(*ast.FuncDecl)
		return !isFunc
	})
}

// withStandIns returns files with a stand-in, declared as the lesson wants it,
// in place of each of these functions.
func withStandIns(files []source.File, functions []syntax.Mismatch) []source.File {
	var standIns []source.File
	retired := map[string]bool{}
	for _, m := range functions {
		retired[m.Want.Name] = true
		text := "package " + m.Want.File.Tree.Name.Name + "\n"
		for _, spec := range m.Want.File.Tree.Imports {
			text += "import " + m.Want.File.Text(spec) + "\n"
		}
		text += m.Want.Text + " " + standInBody(m.Want.Name) + "\n"
		standIns = append(standIns, syntax.MuteUnusedImports(source.File{Name: "stand-in.go", Data: []byte(text)}))
	}
	kept := syntax.Without(syntax.Parse(files...), func(d syntax.Decl) bool { return retired[d.Names[0]] })
	return append(kept, standIns...)
}

// Broken says why the named declaration was set aside, or returns nil.
func (u *Built) Broken(name string) *Problem { return u.broken[name] }
