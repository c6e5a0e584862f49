// Package snippet makes a program of an example in a lesson's text, or of code that a student types.
package snippet

import (
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// FileName is that of the program.
const FileName = "example.go"

// Snippet is some code as a file of package main, without the imports that it leaves out.
type Snippet struct {
	*syntax.File
	// Output is what the // Output: comment says, or nil.
	Output *string
	// IsWhole is set if the code has its own package line, and so its own imports.
	IsWhole bool

	// lines holds, for each line of the file, that of the code, or 0.
	lines []int
}

// New puts the code's declarations at the top level, and its statements in main.
func New(code string) Snippet {
	s := Snippet{IsWhole: strings.Contains("\n"+code, "\npackage ")}
	if before, after, ok := strings.Cut("\n"+code, "\n// Output:"); ok {
		output := strings.NewReplacer("\n// ", "\n", "\n//", "\n").Replace(after)
		code, s.Output = strings.TrimPrefix(before, "\n"), &output
	}
	var all, declarations, statements text
	inDeclaration := false
	for i, line := range strings.Split(strings.TrimSuffix(code, "\n"), "\n") {
		all.add(line, i+1)
		word, _, _ := strings.Cut(line, " ")
		if inDeclaration = inDeclaration || slices.Contains([]string{"func", "type", "const", "import"}, word); inDeclaration {
			declarations.add(line, i+1)
			inDeclaration = isOpen(declarations.code)
		} else {
			statements.add(line, i+1)
		}
	}
	head := text{"package main\n", []int{0}}
	switch {
	case s.IsWhole:
		s.parse(all)
	case s.parse(head, all) || strings.TrimSpace(statements.code) == "":
		if s.Err != nil && !s.parse(head, all.inMain()) {
			s.parse(head, all)
		}
	default:
		s.parse(head, declarations, statements.inMain())
	}
	return s
}

// text is lines of code, with where they came from.
type text struct {
	code  string
	lines []int
}

func (t *text) add(line string, number int) {
	t.code, t.lines = t.code+line+"\n", append(t.lines, number)
}

func (t text) inMain() text {
	return text{"func main() {\n" + t.code + "}\n", slices.Concat([]int{0}, t.lines, t.lines[len(t.lines)-1:])}
}

func (s *Snippet) parse(parts ...text) bool {
	var whole text
	for _, part := range parts {
		whole = text{whole.code + part.code, append(whole.lines, part.lines...)}
	}
	s.File, s.lines = syntax.Parse(source.File{Name: FileName, Data: []byte(whole.code)})[0], whole.lines
	return s.Err == nil
}

// CodeLine returns the line of the code that a line of the file is, or 0 if it was added.
func (s Snippet) CodeLine(line int) int {
	if line < 1 || line > len(s.lines) {
		return 0
	}
	return s.lines[line-1]
}

// Function returns the file's function of that name, or nil.
func Function(f *syntax.File, name string) *ast.FuncDecl {
	for _, d := range syntax.Decls(f) {
		if function, ok := d.Node.(*ast.FuncDecl); ok && d.Names[0] == name {
			return function
		}
	}
	return nil
}

// isOpen reports whether code has a bracket that is not closed yet.
func isOpen(code string) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	depth := 0
	for _, tok, _ := s.Scan(); tok != token.EOF; _, tok, _ = s.Scan() {
		switch tok {
		case token.LPAREN, token.LBRACE:
			depth++
		case token.RPAREN, token.RBRACE:
			depth--
		}
	}
	return depth > 0
}

// Claims returns what a file's // => comments say, and the edits that hand the statement before each to show.
func Claims(f *syntax.File, show string) (claims []string, edits []syntax.Edit) {
	for _, group := range f.Tree.Comments {
		for _, comment := range group.List {
			claim, ok := strings.CutPrefix(comment.Text, "// =>")
			if !ok {
				continue
			}
			claims = append(claims, strings.TrimSpace(claim))
			var before ast.Node
			for n := range ast.Preorder(f.Tree) {
				if _, ok := n.(ast.Stmt); ok && n.End() <= comment.Pos() && (before == nil || n.End() > before.End()) {
					before = n
				}
			}
			edits = append(edits, Show(f, before, show)...)
		}
	}
	return claims, slices.CompactFunc(edits, func(a, b syntax.Edit) bool { return a.From == b.From })
}

// Show returns the edit, if any, that hands to show the value of an expression, or what an assignment stores.
func Show(f *syntax.File, statement ast.Node, show string) []syntax.Edit {
	switch s := statement.(type) {
	case *ast.ExprStmt:
		return []syntax.Edit{syntax.Replace(s, show+"("+f.Text(s)+")")}
	case *ast.AssignStmt:
		var names []string
		for _, x := range s.Lhs {
			if f.Text(x) != "_" {
				names = append(names, f.Text(x))
			}
		}
		return []syntax.Edit{syntax.Replace(s, fmt.Sprintf("%s; %s(%s)", f.Text(s), show, strings.Join(names, ", ")))}
	}
	return nil
}
