package build

import (
	"cmp"
	"context"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"strings"

	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// typeChecker reads imports from the packages that the unit is built on.
func (u *Built) typeChecker(ctx context.Context) syntax.Checker {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return u.session.Export(ctx, path) })
	imports := importerFunc(func(path string) (*types.Package, error) {
		if strings.HasPrefix(path, "hanpan/") {
			if err := u.resolve(ctx, path); err != nil {
				return nil, err
			}
		}
		return compiled.Import(cmp.Or(u.resolved[path], path))
	})
	return func(files []source.File) *syntax.Package { return syntax.Check(files, imports) }
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }
