package build

import (
	"context"

	"hanpan/checker/internal/toolchain"
	"hanpan/internal/policy"
	"hanpan/internal/syntax"
)

// Vet returns go vet's findings in a unit's files.
func (b *Builder) Vet(ctx context.Context, unit Unit) []toolchain.Diagnostic {
	parsed := syntax.Parse(unit.Files...)
	if policy.Check(unit.Lesson, parsed) != nil {
		return nil
	}
	work, err := b.Go.NewBuild()
	if err != nil {
		return nil
	}
	defer work.Close()
	u := &Built{Unit: unit, Name: UnitName(0), session: &session{Build: work, builder: b}}
	u.forgetImports()
	if u.resolveAll(ctx, ownImports(parsed)) != nil {
		return nil
	}
	return work.Vet(ctx, toolchain.Package{Path: "hanpan/" + unit.Lesson.Dir(), Files: redirect(parsed, u.resolved, "")})
}
