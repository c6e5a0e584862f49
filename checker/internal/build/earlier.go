package build

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hanpan/checker/internal/toolchain"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

func (u *Built) forgetImports() {
	u.resolved, u.sources, u.keys = map[string]string{}, map[string][]source.File{}, map[string]string{}
	u.Own, u.Solutions = nil, nil
}

func (u *Built) resolveAll(ctx context.Context, paths []string) error {
	for _, path := range paths {
		if err := u.resolve(ctx, path); err != nil {
			return err
		}
	}
	return nil
}

// resolve finds the package that serves an import, and compiles it if need be.
func (u *Built) resolve(ctx context.Context, importPath string) error {
	if _, done := u.resolved[importPath]; done {
		return nil
	}
	c := u.Lesson.Course
	id, isLesson := strings.CutPrefix(importPath, course.LessonsPath)
	if !isLesson || !c.Has(id) {
		return u.session.need(ctx, c, importPath)
	}
	l := c.ByID(id)
	if own := u.ownVersion(l); own != nil {
		u.Own = append(u.Own, id)
		return u.compileLocal(ctx, l, own, own)
	}
	// A solution must share the types of the student's lessons under it.
	u.Solutions = append(u.Solutions, id)
	library := u.session.builder.library(c, course.SolutionsPath+id)
	onOwn := false
	for _, imported := range library.imports {
		imported = strings.Replace(imported, course.SolutionsPath, course.LessonsPath, 1)
		if err := u.resolve(ctx, imported); err != nil {
			return err
		}
		onOwn = onOwn || strings.HasPrefix(u.resolved[imported], wire.WorkPath)
	}
	if onOwn {
		err := u.compileLocal(ctx, l, l.Solution(), l.Solution())
		delete(u.sources, u.localPath(id))
		return err
	}
	u.resolved[importPath] = library.Path
	return u.session.need(ctx, c, library.Path)
}

// ownVersion returns the student's files of an earlier lesson, or nil if its solution is to be used.
func (u *Built) ownVersion(l *course.Lesson) (own []source.File) {
	solved := l.HasSolution()
	if u.Earlier != nil && (u.useOwn || !solved) {
		own = u.Earlier(l.ID)
	}
	if own == nil && !solved {
		return l.Starter()
	}
	return own
}

// keepLikeLibrary has an earlier lesson's archive kept, as without solutions every check builds on it.
func (u *Built) keepLikeLibrary(p *toolchain.Package, imports []string) {
	builder := u.session.builder
	var keys []string
	for _, path := range append(imports, servePath) {
		path = cmp.Or(u.resolved[path], path)
		key := u.keys[path]
		if !strings.HasPrefix(path, wire.WorkPath) {
			key = builder.library(u.Lesson.Course, path).Key
		}
		keys = append(keys, key)
	}
	// The fallback has go's own cache.
	if builder.Go.Direct && !slices.Contains(keys, "") {
		p.Key, p.Brief = keyOf(*p, keys), false
		u.keys[p.Path] = p.Key
	}
}
