package cause

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"hanpan/checker/internal/hooks"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

const (
	// An edit names a standard package with this in front, as the student's file may not import it.
	importPrefix = "hanpan_"
	hooksName    = "hanpanedits"
	hooksImport  = "; import " + hooksName + ` "hanpan/checker/internal/hooks"`
	// mostCopied bounds the bytes of all edited copies, and with them the time to compile.
	mostCopied = 200 << 10
)

// version is a suspect's edited copy of some statements, which runs in their place when it is chosen.
type version struct {
	*suspect
	first ast.Stmt
	// last is the end of the block if the copy is of more than one statement, or declares something.
	last ast.Stmt
	code string
}

// versionOf returns nil if the edits make no statements.
func versionOf(s *suspect) *version {
	f, from, to := s.in, s.statement.Pos(), s.statement.End()
	for _, e := range s.edits {
		from, to = min(from, e.From), max(to, e.To)
	}
	list, _ := f.siblings(s.statement)
	for at := s.statement; from < list[0].Pos() || to > list[len(list)-1].End(); list, _ = f.siblings(at) {
		if at = f.statement(f.parents[at]); at == nil {
			return nil
		}
	}
	v := &version{suspect: s}
	for _, statement := range list {
		if statement.Pos() <= from {
			v.first = statement
		}
	}
	if v.last = v.first; to > v.first.End() || declares(v.first) {
		v.last = list[len(list)-1]
	}
	if isFallthrough(v.last) {
		return nil
	}
	v.code = counted(apply(f.file, v.first.Pos(), v.last.End(), s.edits), v)
	if v.code == "" {
		return nil
	}
	return v
}

func declares(s ast.Stmt) bool {
	_, isDeclaration := s.(*ast.DeclStmt)
	assignment, _ := s.(*ast.AssignStmt)
	return isDeclaration || assignment != nil && assignment.Tok == token.DEFINE
}

func isFallthrough(s ast.Stmt) bool {
	branch, ok := s.(*ast.BranchStmt)
	return ok && branch.Tok == token.FALLTHROUGH
}

// apply returns the code from one position to another, with edits. It is empty if they overlap.
func apply(f *syntax.File, from, to token.Pos, edits []syntax.Edit) string {
	var code strings.Builder
	for _, e := range slices.SortedStableFunc(slices.Values(edits), func(a, b syntax.Edit) int { return int(cmp.Or(a.From-b.From, a.To-b.To)) }) {
		if e.From < from || e.To > to {
			return ""
		}
		code.Write(f.Data[f.Offset(from):f.Offset(e.From)])
		code.WriteString(e.Text)
		from = e.To
	}
	code.Write(f.Data[f.Offset(from):f.Offset(to)])
	return code.String()
}

// counted returns a copy as a block whose loops count their turns, and whose labels are its own. It is empty if that does not parse.
func counted(code string, v *version) string {
	const head = "package p; func _() "
	f := syntax.Parse(source.File{Data: []byte(head + "{" + code + "\n}")})[0]
	if f.Err != nil || len(f.Tree.Decls) > 1 {
		return ""
	}
	var edits []syntax.Edit
	labels := map[string]bool{}
	for n := range ast.Preorder(f.Tree) {
		var label *ast.Ident
		switch n := n.(type) {
		case *ast.LabeledStmt:
			label, labels[n.Label.Name] = n.Label, true
		case *ast.BranchStmt:
			label = n.Label
		case *ast.ForStmt, *ast.RangeStmt:
			edits = append(edits, syntax.Insert(syntax.LoopBody(n).Lbrace+1, hooksName+".At(0);"))
		}
		if label != nil && labels[label.Name] {
			edits = append(edits, syntax.Insert(label.End(), fmt.Sprint("_", v.number)))
		}
	}
	return string(f.Apply(edits...).Data[len(head):])
}

// program is a package with its suspects' edits built in.
type program struct {
	*syntax.Package
	// sites number the statements, from 1.
	sites    map[ast.Stmt]int
	versions []*version
}

// buildIn returns the package's files with as many of the suspects' edits as fit, and numbers those.
// It returns no files if the package is too large.
func buildIn(p *syntax.Package, suspects []*suspect, check syntax.Checker) ([]source.File, map[ast.Stmt]int) {
	pr := program{Package: p, sites: map[ast.Stmt]int{}}
	size := 0
	for i, s := range suspects {
		if s.edits == nil || size > mostCopied {
			continue
		}
		s.number = i + 1
		if v := versionOf(s); v != nil {
			pr.versions, size = append(pr.versions, v), size+len(v.code)
		}
		s.number = 0
	}
	for i, v := range pr.versions {
		v.number = i + 1
	}
	files := pr.files()
	if len(pr.sites) >= hooks.MostSites {
		return nil, nil
	}
	// Rules do not ask whether an edit fits its types. One check of them all says which do not.
	if pr.versions != nil {
		if all := check(files); all != nil && pr.dropIllTyped(all) {
			files = pr.files()
		}
	}
	return files, pr.sites
}

const chosen = "hanpanEdit"

func (pr *program) dropIllTyped(all *syntax.Package) (dropped bool) {
	for _, e := range all.Errors {
		f := all.FileAt(e.Pos)
		if f == nil {
			continue
		}
		// Each copy follows the test of its number.
		before := string(f.Data[:f.Offset(e.Pos)])
		var number int
		if at := strings.LastIndex(before, chosen+" == "); at >= 0 {
			_, _ = fmt.Sscanf(before[at:min(at+32, len(before))], chosen+" == %d", &number)
		}
		if number > 0 && number <= len(pr.versions) {
			pr.versions[number-1].number, dropped = 0, true
		}
	}
	return dropped
}

func (pr *program) files() []source.File {
	at := map[ast.Stmt][]*version{}
	for _, v := range pr.versions {
		if v.number > 0 {
			at[v.first] = append(at[v.first], v)
		}
	}
	files := make([]source.File, len(pr.Files))
	for i, f := range pr.Files {
		var edits, ends []syntax.Edit
		for n := range ast.Preorder(f.Tree) {
			for _, s := range syntax.Statements(n) {
				if !syntax.IsCase(s) {
					edits = append(edits, pr.choice(s, at[s])...)
				}
			}
			if body := syntax.LoopBody(n); body != nil && len(body.List) == 0 {
				edits = append(edits, syntax.Insert(body.Rbrace, hooksName+".At(0)"))
			}
			// A copy need not end in a return, as the statement that it stands for did.
			if body := bodyWithResults(n); body != nil {
				ends = append(ends, syntax.Insert(body.Rbrace, `; panic("no return") `))
			}
		}
		files[i] = withImports(f, append(edits, ends...))
	}
	return files
}

func bodyWithResults(n ast.Node) *ast.BlockStmt {
	switch n := n.(type) {
	case *ast.FuncDecl:
		if n.Type.Results.NumFields() > 0 {
			return n.Body
		}
	case *ast.FuncLit:
		if n.Type.Results.NumFields() > 0 {
			return n.Body
		}
	}
	return nil
}

// choice returns the edits that count a statement, and run a copy in its place if one is chosen.
func (pr *program) choice(s ast.Stmt, versions []*version) []syntax.Edit {
	if pr.sites[s] == 0 {
		pr.sites[s] = len(pr.sites) + 1
	}
	at := fmt.Sprintf("%s.At(%d)", hooksName, pr.sites[s])
	if versions == nil {
		return []syntax.Edit{syntax.Insert(s.Pos(), at+"; ")}
	}
	var edits []syntax.Edit
	for _, ofRest := range []bool{true, false} {
		var chain strings.Builder
		var last *version
		for _, v := range versions {
			if ofRest != (v.last != s || declares(s)) {
				continue
			}
			if chain.WriteString("if "); last == nil {
				chain.WriteString(chosen + " := " + at + "; ")
			}
			code := v.code
			if ofRest && v.endsFunction() {
				code = "{" + code + "; " + v.exit() + "}"
			}
			fmt.Fprintf(&chain, "%s == %d %s else ", chosen, v.number, code)
			last = v
		}
		switch {
		case last == nil:
		case ofRest && last.endsFunction():
			// In a block of their own, the statements could no longer declare a parameter or a result again.
			edits = append(edits, syntax.Insert(s.Pos(), chain.String()+"{}; "))
		default:
			edits = append(edits, syntax.Insert(s.Pos(), chain.String()+"{ "), syntax.Insert(last.last.End(), " }"))
		}
	}
	return edits
}

func (v *version) endsFunction() bool {
	switch v.in.parents[v.in.parents[v.last]].(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return true
	}
	return false
}

func (v *version) exit() string {
	if v.in.signature(v.last).Results().Len() > 0 {
		return `panic("no return")`
	}
	return "return"
}

// withImports applies edits, and imports what they name.
func withImports(f *syntax.File, edits []syntax.Edit) source.File {
	if edits == nil {
		return f.File
	}
	imports := hooksImport
	for _, name := range []string{"errors", "fmt", "maps", "slices", "strings"} {
		if slices.ContainsFunc(edits, func(e syntax.Edit) bool { return strings.Contains(e.Text, importPrefix+name+".") }) {
			imports += fmt.Sprintf("; import %s %q", importPrefix+name, name)
		}
	}
	return f.Apply(append(edits, syntax.Insert(f.Tree.Name.End(), imports))...)
}
