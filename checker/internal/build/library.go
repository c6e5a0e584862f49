package build

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanpan/checker/internal"
	"hanpan/checker/internal/syntax"
	"hanpan/checker/internal/toolchain"
	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/solutions"
)

const (
	kitPath      = "hanpan/checker/internal/"
	wirePath     = kitPath + "wire"
	servePath    = kitPath + "serve"
	probekitPath = kitPath + "probekit"
)

// library is a package that is the same for every student: a solution, or a
// part of the kit. Its archive is compiled once and kept.
type library struct {
	toolchain.Package
	imports []string
}

func (b *Builder) library(path string) *library {
	if known, ok := b.libraries.Load(path); ok {
		return known.(*library)
	}
	lib := &library{Package: toolchain.Package{Path: path}}
	if dir, ok := strings.CutPrefix(path, kitPath); ok {
		lib.Files = course.FilesIn(internal.Kit, dir, course.IsCode)
	} else {
		lib.Files = course.FilesIn(solutions.Files, strings.TrimPrefix(path, course.SolutionsPath), course.IsCode)
	}
	lib.imports = ownImports(syntax.ParseImports(lib.Files...))
	hash := sha256.New()
	hash.Write([]byte(path))
	for _, f := range lib.Files {
		hash.Write(f.Data)
	}
	for _, imported := range lib.imports {
		hash.Write([]byte(b.library(imported).Key))
	}
	lib.Key = fmt.Sprintf("%x", hash.Sum(nil)[:12])
	b.libraries.Store(path, lib)
	return lib
}

// need makes a library, and all that it imports, part of the build.
func (s *session) need(ctx context.Context, path string) error {
	once, _ := s.needed.LoadOrStore(path, sync.OnceValue(func() error {
		lib := s.builder.library(path)
		if len(lib.Files) == 0 {
			return fmt.Errorf("%s cannot be imported by a lesson or a probe", path)
		}
		for _, imported := range lib.imports {
			if err := s.need(ctx, imported); err != nil {
				return err
			}
		}
		return s.mustCompile(ctx, lib.Package)
	}))
	return once.(func() error)()
}

// ownImports returns the imports of files that are not standard packages.
func ownImports(files []*syntax.File) []string {
	var paths []string
	for _, f := range files {
		for _, spec := range f.Tree.Imports {
			if path := syntax.ImportPath(spec); strings.HasPrefix(path, "hanpan/") && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// redirect returns files with their imports, other than standard ones, replaced as paths says.
func redirect(files []*syntax.File, paths map[string]string, packageName string) []source.File {
	redirected := make([]source.File, len(files))
	for i, f := range files {
		var edits []syntax.Edit
		if packageName != "" && f.Tree.Name.Name != "" {
			edits = append(edits, syntax.Replace(f.Tree.Name, packageName))
		}
		for _, spec := range f.Tree.Imports {
			if path, ok := paths[syntax.ImportPath(spec)]; ok {
				edits = append(edits, syntax.Replace(spec.Path, strconv.Quote(path)))
			}
		}
		redirected[i] = f.Apply(edits...)
	}
	return redirected
}
