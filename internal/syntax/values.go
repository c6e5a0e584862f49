package syntax

import (
	"go/ast"
	"go/constant"
	"strings"

	"hanpan/internal/source"
)

// WithValues returns a file with a value in place of each of these names that it uses and does not declare.
func WithValues(file source.File, values map[string]string) source.File {
	parsed, info := typeCheck([]source.File{file})
	if parsed == nil {
		return file
	}
	var edits []Edit
	for _, p := range Parts(parsed...) {
		for _, use := range p.Uses() {
			if value, ok := values[use.Key]; ok && info.ObjectOf(use.Ident) == nil {
				if strings.HasPrefix(value, "-") {
					value = "(" + value + ")"
				}
				edits = append(edits, Replace(use.Ident, value))
			}
		}
	}
	return withSums(parsed[0].Apply(edits...))
}

// withSums returns a file with each sum, or other expression of nothing but whole numbers, worked out.
func withSums(file source.File) source.File {
	parsed, info := typeCheck([]source.File{file})
	var edits []Edit
	ast.Inspect(parsed[0].Tree, func(n ast.Node) bool {
		sum, ok := n.(*ast.BinaryExpr)
		if !ok || strings.Trim(parsed[0].Text(sum), "0123456789+-*/%() ") != "" {
			return true
		}
		if value := info.Types[sum].Value; value != nil && constant.Sign(value) >= 0 {
			edits = append(edits, Replace(sum, constant.ToInt(value).ExactString()))
		}
		return false
	})
	return parsed[0].Apply(edits...)
}
