// Package syntax reads and edits Go source by its declarations. Edits keep
// every line where it was, so that positions still point at what was written.
package syntax

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/source"
)

// File is a source file with its tree, which is partial if Err is set.
type File struct {
	source.File
	Tree *ast.File
	Err  error

	lines *token.File
}

// Parse parses files, with their comments.
func Parse(files ...source.File) []*File { return parse(files, parser.ParseComments) }

// ParseImports parses files only as far as their imports.
func ParseImports(files ...source.File) []*File { return parse(files, parser.ImportsOnly) }

func parse(files []source.File, mode parser.Mode) []*File {
	parsed := make([]*File, len(files))
	for i, f := range files {
		set := token.NewFileSet()
		tree, err := parser.ParseFile(set, f.Name, f.Data, mode|parser.SkipObjectResolution)
		parsed[i] = &File{File: f, Tree: tree, Err: err, lines: set.File(1)}
	}
	return parsed
}

// Offset returns the index of a position in the file's bytes.
func (f *File) Offset(pos token.Pos) int { return f.lines.Offset(pos) }

// Line returns the line of a position, whatever //line comments claim.
func (f *File) Line(pos token.Pos) int { return f.lines.PositionFor(pos, false).Line }

// Holds reports whether a node spans a line.
func (f *File) Holds(n ast.Node, line int) bool {
	return f.Line(n.Pos()) <= line && line <= f.Line(n.End())
}

// Text returns a node as it was written.
func (f *File) Text(n ast.Node) string { return string(f.Data[f.Offset(n.Pos()):f.Offset(n.End())]) }

// Edit replaces the text from From up to To.
type Edit struct {
	From, To token.Pos
	Text     string
}

// Replace returns the edit that puts text in a node's place.
func Replace(n ast.Node, text string) Edit { return Edit{n.Pos(), n.End(), text} }

// Insert returns the edit that adds text at a position.
func Insert(at token.Pos, text string) Edit { return Edit{at, at, text} }

// Apply returns the file with edits, which must not overlap.
func (f *File) Apply(edits ...Edit) source.File {
	if len(edits) == 0 {
		return f.File
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return int(cmp.Or(a.From-b.From, a.To-b.To)) })
	var data []byte
	done := 0
	for _, e := range edits {
		from, to := f.Offset(e.From), f.Offset(e.To)
		data = append(append(data, f.Data[done:from]...), e.Text...)
		lost := bytes.Count(f.Data[from:to], []byte("\n")) - strings.Count(e.Text, "\n")
		data = append(data, strings.Repeat("\n", max(lost, 0))...)
		done = to
	}
	return source.File{Name: f.Name, Data: append(data, f.Data[done:]...)}
}

// ImportPath returns the path of an import, or "" if it is malformed.
func ImportPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value)
	return path
}

// ImportName returns the name under which a file uses an import.
func ImportName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return PackageName(ImportPath(spec))
}

// PackageName returns the name of the standard package or lesson of that path.
func PackageName(importPath string) string {
	name := path.Base(strings.TrimSuffix(importPath, "/v2"))
	if course.NumberOf(name) >= 0 {
		return course.PackageOf(name)
	}
	return name
}

// Qualifiers returns the names that stand before a dot under a node.
func Qualifiers(n ast.Node) map[string]bool {
	used := map[string]bool{}
	for n := range ast.Preorder(n) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok {
				used[name.Name] = true
			}
		}
	}
	return used
}

// MuteUnusedImports renames the imports that a file no longer uses to _.
func MuteUnusedImports(file source.File) source.File {
	f := Parse(file)[0]
	used := Qualifiers(f.Tree)
	var edits []Edit
	for _, spec := range f.Tree.Imports {
		if name := ImportName(spec); !used[name] && name != "." {
			edits = append(edits, Replace(spec, "_ "+spec.Path.Value))
		}
	}
	return f.Apply(edits...)
}
