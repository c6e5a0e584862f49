package syntax

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"hanpan/internal/source"
)

// consoleName is what a file calls package console.
const consoleName = "hanpanconsole"

// StartFunc is the function that Restartable adds.
const StartFunc = "HanpanStart"

// replacement is what package console has for some names of a standard package.
type replacement struct {
	with, names string
	// anchor is a name of the standard package, which keeps its import in use.
	anchor string
}

const randNames = "ExpFloat64 Float32 Float64 Int NormFloat64 Perm Shuffle Uint32 Uint64 "

var replacements = map[string]replacement{
	"fmt":          {"Fmt", "Print Printf Println Scan Scanf Scanln", "Sprint"},
	"log":          {"Log", "Print Printf Println Fatal Fatalf Fatalln", "New"},
	"flag":         {"Flag", "Parse", "Parsed"},
	"time":         {"Time", "Now Since Until Sleep After", "Unix"},
	"math/rand/v2": {"Rand", randNames + "IntN Int32 Int32N Int64 Int64N Uint UintN Uint32N Uint64N N", "New"},
	"math/rand":    {"OldRand", randNames + "Intn Int31 Int31n Int63 Int63n Read Seed", "New"},
	"crypto/rand":  {"Crypto", "Read Reader", "Prime"},
}

// ReachesConsole reports whether OnConsole must see the name of a package before each of its uses.
func ReachesConsole(importPath string) bool { return replacements[importPath].with != "" }

// OnConsole returns a program's files with all that they ask of the world
// pointed at package console, at consolePath. It returns nil if one does not parse.
func OnConsole(files []source.File, consolePath string) []source.File {
	info := Check(files, nil)
	if info == nil {
		return nil
	}
	pointed := make([]source.File, len(files))
	for i, f := range info.Files {
		edits := slices.Concat(replaceNames(f, info), replaceBuiltins(f, info))
		for _, spec := range f.Tree.Imports {
			// The whole of os is replaced, so that no way of naming it reaches a real file.
			if ImportPath(spec) == "os" {
				edits = append(edits, Replace(spec, fmt.Sprintf("%s %q", ImportName(spec), consolePath)))
			}
		}
		edits = append(edits, Insert(f.Tree.Name.End(), fmt.Sprintf("; import %s %q", consoleName, consolePath)),
			Insert(f.Tree.FileEnd, "\nvar _ "+consoleName+".File\n"))
		pointed[i] = f.Apply(edits...)
	}
	return pointed
}

func replaceNames(f *File, info *Package) (edits []Edit) {
	imported := map[string]replacement{}
	for _, spec := range f.Tree.Imports {
		imported[ImportName(spec)] = replacements[ImportPath(spec)]
	}
	anchored := map[string]bool{}
	for n := range ast.Preorder(f.Tree) {
		selector, _ := n.(*ast.SelectorExpr)
		if selector == nil {
			continue
		}
		qualifier, _ := selector.X.(*ast.Ident)
		if _, isPackage := info.Uses[qualifier].(*types.PkgName); qualifier == nil || !isPackage && info.Uses[qualifier] != nil {
			continue
		}
		r := imported[qualifier.Name]
		if !slices.Contains(strings.Fields(r.names), selector.Sel.Name) {
			continue
		}
		owner := consoleName + "." + r.with
		if selector.Sel.Name == "N" {
			owner = consoleName // a method cannot be generic
		}
		if edits = append(edits, Replace(qualifier, owner)); !anchored[qualifier.Name] {
			anchored[qualifier.Name] = true
			edits = append(edits, Insert(f.Tree.FileEnd, fmt.Sprintf("\nvar _ = %s.%s\n", qualifier.Name, r.anchor)))
		}
	}
	return edits
}

func replaceBuiltins(f *File, info *Package) (edits []Edit) {
	for n := range ast.Preorder(f.Tree) {
		name, _ := n.(*ast.Ident)
		if _, isBuiltin := info.Uses[name].(*types.Builtin); isBuiltin && strings.HasPrefix(name.Name, "print") {
			edits = append(edits, Replace(name, consoleName+".Builtin.P"+name.Name[1:]))
		}
	}
	return edits
}

// Restartable returns a program's files with a StartFunc, which sets its variables and runs its init
// functions as a new process would. They need OnConsole next. It returns nil if one does not parse.
func Restartable(files []source.File) []source.File {
	info := Check(files, nil)
	if info == nil {
		return nil
	}
	edits := map[*File][]Edit{}
	var zeros, values, inits []string
	for _, f := range info.Files {
		for _, d := range f.Tree.Decls {
			if function, ok := d.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.Name == "init" {
				name := fmt.Sprint("hanpanInit", len(inits))
				inits, edits[f] = append(inits, name+"()"), append(edits[f], Replace(function.Name, name))
			}
		}
	}
	for _, name := range info.Own.Scope().Names() {
		if _, isVariable := info.Own.Scope().Lookup(name).(*types.Var); isVariable {
			zeros = append(zeros, fmt.Sprintf("%s.Zero(&%s)", consoleName, name))
		}
	}
	for i, initializer := range info.InitOrder {
		var names []string
		for _, v := range initializer.Lhs {
			names = append(names, v.Name())
		}
		// The copy stands in the same file, for its imports. The directive keeps a panic in it from naming a line past the end.
		f, value := info.FileAt(initializer.Rhs.Pos()), initializer.Rhs
		if name, ok := value.(*ast.Ident); ok && name.Name == "nil" {
			continue
		}
		values = append(values, fmt.Sprintf("hanpanSet%d()", i))
		edits[f] = append(edits[f], Insert(f.Tree.FileEnd, fmt.Sprintf("\nfunc hanpanSet%d() { %s = /*line :%d:1*/ %s }\n",
			i, strings.Join(names, ", "), f.Line(value.Pos()), f.Text(value))))
	}
	// The variables are also set once as the process starts. Their flags must not clash with those of the next program in it.
	last := info.Files[len(files)-1]
	edits[last] = append(edits[last], Insert(last.Tree.FileEnd, fmt.Sprintf("\nfunc %s() { %s }\nfunc init() { %s.ResetFlags() }\n",
		StartFunc, strings.Join(slices.Concat(zeros, values, inits), "; "), consoleName)))
	restartable := make([]source.File, len(files))
	for i, f := range info.Files {
		restartable[i] = f.Apply(edits[f]...)
	}
	return restartable
}
