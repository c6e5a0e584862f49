package build

import (
	"context"

	"hanpan/checker/internal/toolchain"
	"hanpan/internal/course"
	"hanpan/internal/syntax"
)

// compileHooked compiles a student's package with the calls of package hooks
// in it. If that fails it compiles the package as it is, so that every error is the student's own.
func (u *Built) compileHooked(ctx context.Context, l *course.Lesson, p toolchain.Package) ([]toolchain.Diagnostic, error) {
	if l.Kind == course.Project {
		return u.compileProject(ctx, p)
	}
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

// compileProject compiles a project's program on package console. The program as it
// was written is compiled only for its errors, and must never run: it would reach real files.
func (u *Built) compileProject(ctx context.Context, p toolchain.Package) ([]toolchain.Diagnostic, error) {
	if err := u.resolve(ctx, consolePath); err != nil {
		return nil, err
	}
	pointed := p
	if u.playsSessions() {
		if hooked := syntax.AddHooks(p.Files, hooksPath); hooked != nil {
			pointed.Files = hooked
		}
		pointed.Files = syntax.Restartable(pointed.Files)
	}
	problems := []toolchain.Diagnostic{{Line: 1, Message: "syntax error"}}
	if pointed.Files = syntax.OnConsole(pointed.Files, consolePath); len(pointed.Files) > 0 {
		var err error
		if problems, err = u.session.compile(ctx, pointed); len(problems) == 0 {
			return nil, err
		}
	}
	if own, err := u.session.compile(ctx, p); len(own) > 0 || err != nil {
		return own, err
	}
	return problems, nil
}

// playsSessions reports whether the unit is a project under its own checks.
func (u *Built) playsSessions() bool {
	return u.Lesson.Kind == course.Project && !u.Game && u.Probe == nil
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
