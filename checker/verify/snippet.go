package verify

import (
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/policy"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// valueMark surrounds a value that an example shows, in what the example prints.
const valueMark = "\x00"

// snippet is a block of a lesson's text, made into a program.
type snippet struct {
	file source.File
	// values are what the // => comments say, in order.
	values []string
	// output is what the // Output: comment says, or nil.
	output *string
	// isTest means that only go test can compile it.
	isTest bool
}

func parseCode(code string) *syntax.File {
	return syntax.Parse(source.File{Name: "example.go", Data: []byte(code)})[0]
}

func newSnippet(l *course.Lesson, code string) snippet {
	var s snippet
	if before, after, ok := strings.Cut("\n"+code, "\n// Output:"); ok {
		output := strings.NewReplacer("\n// ", "\n", "\n//", "\n").Replace(after)
		code, s.output = before+"\n", &output
	}
	f := parseCode(asProgram(code))
	if f.Err != nil {
		s.file = f.File
		return s
	}
	edits := s.showValues(f)
	header := ""
	if !strings.Contains("\n"+code, "\npackage ") {
		for _, spec := range importsFor(l, f) {
			header += "; import " + spec
			s.isTest = s.isTest || strings.Contains(spec, `"testing"`) || strings.Contains(spec, "go-cmp")
		}
	}
	trailer := ""
	if len(edits) > 0 {
		header += `; import hanpanfmt "fmt"`
		trailer = showFunc
	}
	if !slices.ContainsFunc(syntax.Decls(f), func(d syntax.Decl) bool { return d.Names[0] == "main" }) {
		trailer += "\nfunc main() {}\n"
	}
	s.file = f.Apply(append(edits, syntax.Replace(f.Tree.Name, "main"+header))...)
	s.file.Data = append(s.file.Data, trailer...)
	return s
}

const showFunc = `
func hanpanShow(values ...any) {
	hanpanfmt.Print("\x00")
	for i, value := range values {
		if i > 0 {
			hanpanfmt.Print(", ")
		}
		if text, ok := value.(string); ok {
			hanpanfmt.Printf("%q", text)
		} else {
			hanpanfmt.Print(value)
		}
	}
	hanpanfmt.Print("\x00")
}
`

// asProgram puts a block's declarations at the top level, and its statements in main.
func asProgram(code string) string {
	if strings.Contains("\n"+code, "\npackage ") {
		return code
	}
	if whole := "package main\n" + code; parseCode(whole).Err == nil {
		return whole
	}
	var declarations, statements string
	inDeclaration := false
	for line := range strings.Lines(code) {
		word, _, _ := strings.Cut(line, " ")
		inDeclaration = inDeclaration || slices.Contains([]string{"func", "type", "const", "import"}, word)
		if !inDeclaration {
			statements += line
			continue
		}
		declarations += line
		inDeclaration = isOpen(declarations)
	}
	if strings.TrimSpace(statements) == "" {
		return "package main\n" + declarations
	}
	return "package main\n" + declarations + "\nfunc main() {\n" + statements + "}\n"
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

// showValues makes the statement before each // => comment print its value.
func (s *snippet) showValues(f *syntax.File) []syntax.Edit {
	var edits []syntax.Edit
	for _, group := range f.Tree.Comments {
		for _, comment := range group.List {
			value, ok := strings.CutPrefix(comment.Text, "// =>")
			if !ok {
				continue
			}
			s.values = append(s.values, strings.TrimSpace(value))
			var before ast.Node
			for n := range ast.Preorder(f.Tree) {
				if _, ok := n.(ast.Stmt); ok && n.End() <= comment.Pos() && (before == nil || n.End() > before.End()) {
					before = n
				}
			}
			switch statement := before.(type) {
			case *ast.ExprStmt:
				edits = append(edits, syntax.Replace(statement, "hanpanShow("+f.Text(statement)+")"))
			case *ast.AssignStmt:
				names := f.Data[f.Offset(statement.Pos()):f.Offset(statement.TokPos)]
				edits = append(edits, syntax.Replace(statement, fmt.Sprintf("%s; hanpanShow(%s)", f.Text(statement), names)))
			}
		}
	}
	return slices.CompactFunc(edits, func(a, b syntax.Edit) bool { return a.From == b.From })
}

// importsFor returns the imports that a block uses without saying so.
func importsFor(l *course.Lesson, f *syntax.File) []string {
	local, free, selected := namesIn(f)
	for _, spec := range f.Tree.Imports {
		delete(selected, syntax.ImportName(spec))
	}
	var specs []string
	paths := map[string]string{"testing": "testing"}
	for _, path := range policy.Packages() {
		paths[syntax.PackageName(path)] = path // the last rand is math/rand/v2
	}
	if slices.Contains(selected["cmp"], "Diff") || slices.Contains(selected["cmp"], "Equal") {
		paths["cmp"] = "github.com/google/go-cmp/cmp"
	}
	for name := range selected {
		if paths[name] != "" && !local[name] {
			specs = append(specs, fmt.Sprintf("%q", paths[name]))
		}
	}
	for _, other := range l.Course.Lessons() {
		if other.Number > l.Number || other.Package == "main" || other.ID != l.ID && selected[other.Package] == nil {
			continue
		}
		qualified, bare := false, false
		for _, e := range syntax.Names(syntax.Parse(other.Solution()...)) {
			qualified = qualified || e.Exported() && slices.Contains(selected[other.Package], e.Name)
			bare = bare || e.Exported() && free[e.Name] && !local[e.Name]
		}
		if qualified {
			specs = append(specs, fmt.Sprintf("%q", course.LessonsPath+other.ID))
		}
		if bare && other.ID == l.ID {
			specs = append(specs, fmt.Sprintf(". %q", course.LessonsPath+l.ID))
		}
	}
	return specs
}

// namesIn returns the names that a file declares anywhere, those that it uses
// bare, and what it selects from each name.
func namesIn(f *syntax.File) (local, free map[string]bool, selected map[string][]string) {
	local, free, selected = map[string]bool{}, map[string]bool{}, map[string][]string{}
	notUses := map[ast.Node]bool{}
	declare := func(names ...*ast.Ident) {
		for _, name := range names {
			local[name.Name] = true
		}
	}
	for _, d := range syntax.Decls(f) {
		local[d.Names[0]] = true
	}
	for n := range ast.Preorder(f.Tree) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			notUses[n.Sel] = true
			if owner, ok := n.X.(*ast.Ident); ok {
				selected[owner.Name] = append(selected[owner.Name], n.Sel.Name)
			}
		case *ast.CompositeLit:
			// Outside a map or an array, a key is a field's name.
			_, isMap := n.Type.(*ast.MapType)
			_, isArray := n.Type.(*ast.ArrayType)
			for _, element := range n.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok && !isMap && !isArray {
					notUses[pair.Key] = true
				}
			}
		case *ast.FuncDecl:
			notUses[n.Name] = true
		case *ast.Field:
			for _, name := range n.Names {
				notUses[name], local[name.Name] = true, local[name.Name] || !name.IsExported()
			}
		case *ast.ValueSpec:
			declare(n.Names...)
		case *ast.AssignStmt:
			for _, left := range n.Lhs {
				if name, ok := left.(*ast.Ident); ok && n.Tok == token.DEFINE {
					declare(name)
				}
			}
		case *ast.Ident:
			free[n.Name] = free[n.Name] || !notUses[n]
		}
	}
	return local, free, selected
}
