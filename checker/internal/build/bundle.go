package build

import (
	"context"
	"go/types"
	"slices"

	"hanpan/checker/internal/toolchain"
	"hanpan/internal/syntax"
)

// bundle is several units' probes in one package. Starting the compiler costs
// more than a probe does, and a student's whole course has dozens.
type bundle struct {
	units  []*Built
	probes [][]*syntax.File
	// declared and imported are names that another probe may not declare.
	declared, imported []string
}

// bundleProbes packs the units' probes so that no two in a bundle share a name.
func bundleProbes(units []*Built) []*bundle {
	var bundles []*bundle
	for _, u := range units {
		next := bundleOf(u)
		i := slices.IndexFunc(bundles, func(b *bundle) bool { return !b.clashesWith(next) && !next.clashesWith(b) })
		if i < 0 {
			bundles = append(bundles, next)
			continue
		}
		b := bundles[i]
		b.units, b.probes = append(b.units, u), append(b.probes, next.probes...)
		b.declared, b.imported = append(b.declared, next.declared...), append(b.imported, next.imported...)
	}
	return bundles
}

func bundleOf(u *Built) *bundle {
	probe := u.parseProbe()
	b := &bundle{units: []*Built{u}, probes: [][]*syntax.File{probe}}
	for _, d := range syntax.Decls(probe...) {
		b.declared = append(b.declared, d.Names...)
	}
	for _, f := range probe {
		for _, spec := range f.Tree.Imports {
			b.imported = append(b.imported, syntax.ImportName(spec))
		}
	}
	return b
}

func (b *bundle) clashesWith(other *bundle) bool {
	// After an import with a dot, another probe's name could stand for one that the student's code lacks.
	return slices.Contains(b.imported, ".") || slices.ContainsFunc(b.declared, func(name string) bool {
		return slices.Contains(other.declared, name) || slices.Contains(other.imported, name) || types.Universe.Lookup(name) != nil
	})
}

// compile falls back on each probe by itself, which finds the one at fault.
func (b *bundle) compile(ctx context.Context) error {
	if len(b.units) > 1 {
		if ok, err := b.compileWhole(ctx); ok || err != nil {
			return err
		}
	}
	for _, u := range b.units {
		if err := u.keepProblem(u.compileProbe(ctx, false)); err != nil {
			return err
		}
	}
	return nil
}

func (b *bundle) compileWhole(ctx context.Context) (ok bool, err error) {
	p := toolchain.Package{Path: b.units[0].probePath(), Glue: true}
	for i, u := range b.units {
		if u.resolveProbe(ctx, b.probes[i]) != nil {
			return false, nil // the unit meets it again by itself
		}
		u.Probes = probeNames(b.probes[i])
		p.Files = append(append(p.Files, redirect(b.probes[i], u.resolved, "probe")...), u.entry("probe"))
	}
	if problems, err := b.units[0].session.compile(ctx, p); problems != nil || err != nil {
		return false, err
	}
	for _, u := range b.units {
		u.probeCompiled(p.Path)
	}
	return true, nil
}
