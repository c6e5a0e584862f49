package source

import (
	"bytes"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanpan/internal/lang"
)

// draft is a file on its way through Clean.
type draft struct {
	name string
	text []byte // may share the caller's memory: edit only through replace
	// starter is the starter's file that this one is, or is a copy of.
	starter string
	// ignored is set if the go command would skip the file on some system.
	ignored bool
	// unusable says why the text cannot be Go source.
	unusable error
	// notes are shown only if the file is used.
	notes []Note

	tree   *ast.File
	broken bool
}

func newDraft(file File, starterNames []string) *draft {
	d := &draft{name: file.Name, ignored: goIgnoresName(file.Name)}
	for _, name := range starterNames {
		if name == file.Name {
			d.starter = name
		}
	}
	if d.starter == "" {
		original := Original(file.Name)
		for _, name := range starterNames {
			if strings.EqualFold(name, original) {
				d.starter = name
			}
		}
	}
	d.decode(file.Data)
	d.dropBuildLines()
	return d
}

func (d *draft) note(m lang.Message, values ...any) {
	d.notes = append(d.notes, Note{Text: d.name + ": " + lang.Text(m, values...)})
}

func (d *draft) decode(data []byte) {
	if len(data) > MaxFileSize {
		d.unusable = lang.Error("{file} is over the limit of 1 MiB for a source file; keep only the lesson's code in it", d.name)
		return
	}
	text := asUTF8(data)
	if bytes.Count(text, []byte("\uFFFD")) > bytes.Count(data, []byte("\uFFFD")) {
		d.note("replaced bytes that are not UTF-8, which harms no comment; if they are in the code, save the file as UTF-8")
	} else if !bytes.Equal(text, data) {
		d.note("converted from UTF-16, or UTF-8 with a BOM, to plain UTF-8")
	}
	text = bytes.TrimRight(text, "\x1a")
	if bytes.IndexByte(text, 0) >= 0 || bytes.HasPrefix(text, []byte(`{\rtf`)) {
		d.unusable = lang.Error("{file} is not plain text; save it again from a code editor, as UTF-8", d.name)
		return
	}
	if nestsTooDeep(text) {
		d.unusable = lang.Error("{file} is over the limit of {limit} brackets inside each other", d.name, mostNesting)
		return
	}
	if bytes.Contains(text, []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		d.note("converted CRLF line endings")
	} else if bytes.IndexByte(text, '\r') >= 0 && bytes.IndexByte(text, '\n') < 0 {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
		d.note("converted CR line endings")
	}
	d.text = text
}

// asUTF8 returns UTF-8, or UTF-16 with a byte order mark, as plain UTF-8. Other bytes become U+FFFD.
func asUTF8(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	return bytes.TrimLeft(bytes.ToValidUTF8(text, []byte("\uFFFD")), "\ufeff")
}

func (d *draft) dropBuildLines() {
	if !bytes.Contains(d.text, []byte("go:build")) && !bytes.Contains(d.text, []byte("+build")) {
		return
	}
	offset := 0
	for line := range bytes.Lines(d.text) {
		trimmed := string(bytes.TrimSpace(line))
		if strings.HasPrefix(trimmed, "package ") {
			return
		}
		if constraint.IsGoBuild(trimmed) || constraint.IsPlusBuild(trimmed) {
			d.blank(offset, offset+len(line))
			d.ignored = true
			d.note("set aside its build line, which can make Go skip the file")
		}
		offset += len(line)
	}
}

func (d *draft) replace(from, to int, with []byte) {
	d.text = bytes.Join([][]byte{d.text[:from], with, d.text[to:]}, nil)
	d.tree = nil
}

// blank turns a span into spaces, so that everything else keeps its place.
func (d *draft) blank(from, to int) {
	spaces := bytes.Clone(d.text[from:to])
	for i, b := range spaces {
		if b != '\n' {
			spaces[i] = ' '
		}
	}
	d.replace(from, to, spaces)
}

// offset relies on each file being parsed into a file set of its own.
func offset(pos token.Pos) int { return int(pos) - 1 }

// syntax returns as much of the file as parses. Clean files never need it.
func (d *draft) syntax() *ast.File {
	if d.tree == nil {
		tree, err := parser.ParseFile(token.NewFileSet(), "", string(d.text), parser.SkipObjectResolution)
		d.tree, d.broken = tree, err != nil
	}
	return d.tree
}

func (d *draft) parses() bool {
	d.syntax()
	return !d.broken
}

// declares lists the file's package-level names, and its methods as Type.Method.
func (d *draft) declares() []string {
	var names []string
	add := func(name string) {
		if name != "_" && name != "init" {
			names = append(names, name)
		}
	}
	for _, decl := range d.syntax().Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			add(receiverPrefix(decl) + decl.Name.Name)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					add(spec.Name.Name)
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						add(name.Name)
					}
				}
			}
		}
	}
	return names
}

func receiverPrefix(fn *ast.FuncDecl) string {
	if fn.Recv != nil && len(fn.Recv.List) > 0 {
		for node := range ast.Preorder(fn.Recv.List[0].Type) {
			if name, ok := node.(*ast.Ident); ok {
				return name.Name + "."
			}
		}
	}
	return ""
}

func (d *draft) imports(match func(path string) bool) bool {
	for _, spec := range d.syntax().Imports {
		if path, err := strconv.Unquote(spec.Path.Value); err == nil && match(path) {
			return true
		}
	}
	return false
}

// mentions collects every identifier under the nodes.
func mentions[N ast.Node](nodes ...N) map[string]bool {
	names := map[string]bool{}
	for _, root := range nodes {
		for node := range ast.Preorder(root) {
			if name, ok := node.(*ast.Ident); ok {
				names[name.Name] = true
			}
		}
	}
	return names
}
