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
	"hanpan/checker/internal/toolchain"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

const (
	kitPath      = "hanpan/checker/internal/"
	wirePath     = kitPath + "wire"
	servePath    = kitPath + "serve"
	hooksPath    = kitPath + "hooks"
	probekitPath = kitPath + "probekit"
	consolePath  = kitPath + "console"
	langPath     = "hanpan/internal/lang"
)

// library is a package that is the same for every student: a solution, or a
// part of the kit. Its archive is compiled once and kept.
type library struct {
	toolchain.Package
	imports []string
}

func (b *Builder) library(c *course.Course, path string) *library {
	l, name := c.ByID(strings.TrimPrefix(path, course.SolutionsPath)), path
	if l != nil {
		name += l.Digest // an exam paper has many solutions
	}
	if known, ok := b.libraries.Load(name); ok {
		return known.(*library)
	}
	lib := &library{Package: toolchain.Package{Path: path}}
	if dir, ok := strings.CutPrefix(path, kitPath); ok {
		lib.Files = course.FilesIn(internal.Kit, dir, course.IsCode)
	} else if path == langPath {
		lib.Files = course.FilesIn(lang.Source, ".", course.IsCode)
	} else if l != nil {
		lib.Files = l.SolutionSource()
	}
	lib.imports = ownImports(syntax.ParseImports(lib.Files...))
	var keys []string
	for _, imported := range lib.imports {
		keys = append(keys, b.library(c, imported).Key)
	}
	lib.Key = keyOf(lib.Package, keys)
	b.libraries.Store(name, lib)
	return lib
}

// keyOf identifies a package, given the keys of what it imports.
func keyOf(p toolchain.Package, imports []string) string {
	hash := sha256.New()
	fmt.Fprintln(hash, p.Path, imports)
	for _, f := range p.Files {
		fmt.Fprintln(hash, len(f.Data))
		hash.Write(f.Data)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

// need makes a library, and all that it imports, part of the build.
func (s *session) need(ctx context.Context, c *course.Course, path string) error {
	once, _ := s.needed.LoadOrStore(path, sync.OnceValue(func() error {
		lib := s.builder.library(c, path)
		if len(lib.Files) == 0 {
			return fmt.Errorf("%s cannot be imported by a lesson or a probe", path)
		}
		for _, imported := range lib.imports {
			if err := s.need(ctx, c, imported); err != nil {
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
