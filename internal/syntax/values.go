package syntax

import (
	"go/ast"
	"go/constant"
	"strings"

	"hanpan/internal/source"
)

// WithValues returns a file with a value in place of each of these names that it uses and does not declare.
func WithValues(file source.File, values map[string]string) source.File {
	info := Check([]source.File{file}, nil)
	if info == nil {
		return file
	}
	var edits []Edit
	for _, p := range Parts(info.Files...) {
		for _, use := range p.Uses() {
			if value, ok := values[use.Key]; ok && info.ObjectOf(use.Ident) == nil {
				if strings.HasPrefix(value, "-") {
					value = "(" + value + ")"
				}
				edits = append(edits, Replace(use.Ident, value))
			}
		}
	}
	return withSums(info.Files[0].Apply(edits...))
}

// withSums returns a file with each sum, or other expression of nothing but whole numbers, worked out.
func withSums(file source.File) source.File {
	info := Check([]source.File{file}, nil)
	var edits []Edit
	ast.Inspect(info.Files[0].Tree, func(n ast.Node) bool {
		sum, ok := n.(*ast.BinaryExpr)
		if !ok || strings.Trim(info.Files[0].Text(sum), "0123456789+-*/%() ") != "" {
			return true
		}
		if value := info.Types[sum].Value; value != nil && constant.Sign(value) >= 0 {
			edits = append(edits, Replace(sum, constant.ToInt(value).ExactString()))
		}
		return false
	})
	return info.Files[0].Apply(edits...)
}
