package build

import (
	"context"

	"hanpan/checker/internal/toolchain"
	"hanpan/internal/syntax"
)

// compileHooked compiles a student's package with the calls of package hooks
// in it. If that fails it compiles the package as it is, so that every error is the student's own.
func (u *Built) compileHooked(ctx context.Context, p toolchain.Package) ([]toolchain.Diagnostic, error) {
	// A game needs none, but an archive that is kept may serve a check later.
	if u.Game && p.Key == "" {
		return u.session.compile(ctx, p)
	}
	hooked := p
	if hooked.Files = syntax.AddHooks(p.Files, hooksPath); hooked.Files != nil {
		if problems, err := u.session.compile(ctx, hooked); len(problems) == 0 {
			return nil, err
		}
	}
	return u.session.compile(ctx, p)
}

// AffectsProcess reports whether the student's code could, unseen, disturb other units of its program.
func (u *Built) AffectsProcess() bool {
	for _, files := range u.sources {
		for _, f := range syntax.Parse(files...) {
			if syntax.AffectsProcess(f) {
				return true
			}
		}
	}
	return false
}
