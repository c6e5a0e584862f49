package verify

import (
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/policy"
	"hanpan/internal/syntax"
)

const knownFeatures = `func if const iota logic switch array struct method for float slice append range multiple-results
	named-type closure pointer map interface goroutine defer type-assertion iterator struct-tag recursion bit-operators
	generics channel select label testing`

// checkFeatures checks that the student's part needs nothing that has not been taught.
func (p *proof) checkFeatures() {
	for _, name := range p.lesson.Introduces {
		if !slices.Contains(strings.Fields(knownFeatures), name) && !slices.Contains(policy.Packages(), name) {
			p.problem("lesson.toml introduces %q, which is neither a known feature nor an allowed package", name)
		}
	}
	taught := map[string]bool{}
	for _, l := range p.lesson.Course.Lessons() {
		for _, name := range l.Introduces {
			taught[name] = taught[name] || l.Number <= p.lesson.Number
		}
	}
	for _, d := range p.parts.written {
		for _, feature := range featuresOf(d, p.parts.declared[d.Names[0]]) {
			if !taught[feature] {
				p.convention("%s uses %s, which no lesson up to this one introduces", d.Names[0], feature)
			}
		}
	}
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
		found[featureOf(n)] = true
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
	featureOfName     = map[string]string{"iota": "iota", "append": "append", "float64": "float", "float32": "float", "yield": "iterator"}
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
		return "pointer"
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
