package verify

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/policy"
	"hanpan/internal/syntax"
)

const knownFeatures = `func assign if else-if const iota logic precedence switch array struct method for break continue float
	slice append make panic range multiple-results named-type closure pointer map interface goroutine defer type-assertion
	iterator struct-tag rune recursion bit-operators generics channel select label testing files`

// taughtByWords are the features that a lesson introduces only if its text holds these words.
// Most are tools, which leave no mark in a solution.
var taughtByWords = map[string]string{
	"else-if": "else if", "break": "break", "continue": "continue", "make": "make(", "panic": "panic", "rune": "rune",
	"interface": "interface {", "testing": "_test.go", "files": "os.WriteFile", "flag": "flag.Parse",
	"go-test": "go test", "go-build": "go build", "go-doc": "go doc", "go-get": "go get", "gofmt": "gofmt", "go-vet": "go vet",
	"race-detector": "-race", "debugger": "dlv",
}

// checkFeatures checks that the student's part needs nothing that has not been taught.
func (p *proof) checkFeatures() {
	for _, name := range p.lesson.Introduces {
		words, hasWords := taughtByWords[name]
		if !hasWords && !slices.Contains(strings.Fields(knownFeatures), name) && !slices.Contains(append(policy.Packages(), policy.ProjectPackages()...), name) {
			p.problem("lesson.toml introduces %q, which is neither a known feature nor an allowed package", name)
		} else if !strings.Contains(p.lesson.Text, words) {
			p.convention("lesson.toml introduces %s, but the text never shows %q", name, words)
		}
	}
	taught := p.taught()
	for _, d := range p.parts.written {
		for _, feature := range featuresOf(d, p.parts.declared[d.Names[0]]) {
			if !taught[feature] {
				p.convention("%s uses %s, which no lesson up to this one introduces", d.Names[0], feature)
			}
		}
	}
}

// taught returns what this lesson and the earlier ones introduce.
func (p *proof) taught() map[string]bool {
	taught := map[string]bool{}
	for _, l := range p.lesson.Course.Lessons() {
		for _, name := range l.Introduces {
			taught[name] = taught[name] || !l.Follows(p.lesson.ID)
		}
	}
	return taught
}

// featuresOf returns the features and standard packages that writing d takes.
// A signature that the starter gives takes none.
func featuresOf(d syntax.Decl, signatureGiven bool) []string {
	var root ast.Node = d.Node
	function, isFunc := d.Node.(*ast.FuncDecl)
	if isFunc && signatureGiven && function.Body != nil {
		root = function.Body
	}
	found := map[string]bool{}
	for n := range ast.Preorder(root) {
		found[featureOf(n)], found[finerFeatureOf(n)] = true, true
		if call, ok := n.(*ast.CallExpr); ok && isFunc && callsItself(function, call) {
			found["recursion"] = true
		}
	}
	used := syntax.Qualifiers(root)
	for _, spec := range d.File.Tree.Imports {
		if path := syntax.ImportPath(spec); used[syntax.ImportName(spec)] && !strings.HasPrefix(path, course.LessonsPath) {
			found[path] = true
		}
	}
	delete(found, "")
	return slices.Sorted(maps.Keys(found))
}

func callsItself(f *ast.FuncDecl, call *ast.CallExpr) bool {
	switch callee := call.Fun.(type) {
	case *ast.Ident:
		return f.Recv == nil && callee.Name == f.Name.Name
	case *ast.SelectorExpr:
		receiver, ok := callee.X.(*ast.Ident)
		return ok && f.Recv != nil && len(f.Recv.List[0].Names) == 1 && receiver.Name == f.Recv.List[0].Names[0].Name && callee.Sel.Name == f.Name.Name
	}
	return false
}

var (
	featureOfName = map[string]string{
		"iota": "iota", "append": "append", "float64": "float", "float32": "float", "yield": "iterator",
		"make": "make", "panic": "panic", "rune": "rune",
	}
	featureOfOperator = map[token.Token]string{
		token.LAND: "logic", token.LOR: "logic", token.NOT: "logic", token.ARROW: "channel",
		token.AND: "bit-operators", token.OR: "bit-operators", token.XOR: "bit-operators", token.AND_NOT: "bit-operators",
		token.SHL: "bit-operators", token.SHR: "bit-operators", token.AND_ASSIGN: "bit-operators", token.OR_ASSIGN: "bit-operators",
		token.XOR_ASSIGN: "bit-operators", token.AND_NOT_ASSIGN: "bit-operators", token.SHL_ASSIGN: "bit-operators", token.SHR_ASSIGN: "bit-operators",
	}
)

// featureOf returns the feature that a node is, or "".
func featureOf(n ast.Node) string {
	when := func(condition bool, feature, otherwise string) string {
		if condition {
			return feature
		}
		return otherwise
	}
	switch n := n.(type) {
	case *ast.FuncDecl:
		return when(n.Recv != nil, "method", "func")
	case *ast.FuncType:
		return when(n.TypeParams != nil, "generics", "")
	case *ast.TypeSpec:
		_, isStruct := n.Type.(*ast.StructType)
		return when(n.TypeParams != nil, "generics", when(isStruct, "", "named-type"))
	case *ast.GenDecl:
		return when(n.Tok == token.CONST, "const", "")
	case *ast.Ident:
		return featureOfName[n.Name]
	case *ast.BasicLit:
		return when(n.Kind == token.FLOAT, "float", "")
	case *ast.BinaryExpr:
		return featureOfOperator[n.Op]
	case *ast.UnaryExpr:
		return when(n.Op == token.AND, "pointer", featureOfOperator[n.Op])
	case *ast.AssignStmt:
		return when(len(n.Lhs) > len(n.Rhs), "multiple-results", featureOfOperator[n.Tok])
	case *ast.ReturnStmt:
		return when(len(n.Results) > 1, "multiple-results", "")
	case *ast.ArrayType:
		return when(n.Len == nil, "slice", "array")
	case *ast.Field:
		return when(n.Tag != nil, "struct-tag", "")
	case *ast.IfStmt:
		return "if"
	case *ast.SwitchStmt:
		return "switch"
	case *ast.ForStmt:
		return "for"
	case *ast.RangeStmt:
		return "range"
	case *ast.StructType:
		return "struct"
	case *ast.SliceExpr:
		return "slice"
	case *ast.FuncLit:
		return "closure"
	case *ast.StarExpr:
		// Passing on a *rand.Rand or a *bufio.Reader is taught with its package, long before pointers.
		name := types.ExprString(n.X)
		return when(name == "rand.Rand" || name == "bufio.Reader", "", "pointer")
	case *ast.MapType:
		return "map"
	case *ast.InterfaceType:
		return "interface"
	case *ast.GoStmt:
		return "goroutine"
	case *ast.DeferStmt:
		return "defer"
	case *ast.TypeAssertExpr:
		return "type-assertion"
	case *ast.ChanType, *ast.SendStmt:
		return "channel"
	case *ast.SelectStmt:
		return "select"
	case *ast.LabeledStmt:
		return "label"
	}
	return ""
}

// finerFeatureOf returns a feature that a node takes besides the one that it is, or "".
func finerFeatureOf(n ast.Node) string {
	isAnd := func(e ast.Expr) bool {
		inner, ok := e.(*ast.BinaryExpr)
		return ok && inner.Op == token.LAND
	}
	switch n := n.(type) {
	case *ast.AssignStmt:
		if n.Tok != token.DEFINE {
			return "assign"
		}
	case *ast.IncDecStmt:
		return "assign"
	case *ast.IfStmt:
		if _, ok := n.Else.(*ast.IfStmt); ok {
			return "else-if"
		}
	case *ast.BinaryExpr:
		if n.Op == token.LOR && (isAnd(n.X) || isAnd(n.Y)) {
			return "precedence"
		}
	case *ast.BranchStmt:
		if n.Tok == token.BREAK || n.Tok == token.CONTINUE {
			return n.Tok.String()
		}
	case *ast.BasicLit:
		if n.Kind == token.CHAR {
			return "rune"
		}
	case *ast.SelectorExpr:
		if owner, ok := n.X.(*ast.Ident); ok && owner.Name == "os" && strings.HasSuffix(n.Sel.Name, "File") {
			return "files"
		}
	}
	return ""
}
