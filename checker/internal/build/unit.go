package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"hanpan/checker/internal/plain"
	"hanpan/checker/internal/policy"
	"hanpan/checker/internal/syntax"
	"hanpan/checker/internal/toolchain"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// Built is what became of a unit.
type Built struct {
	Unit
	Name string
	// Problem is set if nothing of the unit can be run.
	Problem *Problem
	// Probes are the probe functions that can be called.
	Probes []string
	// Own lists the student's earlier lessons that were used in place of solutions.
	Own []string

	// lost holds why each of the other probe functions cannot be called.
	lost    map[string]*Problem
	session *session
	// probePackage is the path of the package that holds the probe.
	probePackage string
	// useOwn turns on Unit.Earlier.
	useOwn bool
	// resolved maps an import as students write it to the package that serves it.
	resolved map[string]string
	// sources are the student's files, as written, by the package that they became.
	sources map[string][]source.File
}

func (u *Built) localPath(id string) string { return wire.WorkPath + u.Name + "/" + id }
func (u *Built) probePath() string          { return "hanpan/checker/probes/" + u.Name }

// compile builds the lesson against the solutions if it can, else against
// the student's earlier lessons, else around declarations that are amiss.
// The probe of a unit that is not alone is left for its bundle.
func (u *Built) compile(ctx context.Context, alone bool) error {
	u.useOwn = u.Game || u.PreferOwn
	ways := sync.OnceValue(u.waysAround)
	if alone && !u.Exact {
		go ways() // on a spare core, so that a compile error need not wait for it
	}
	err := u.compileLesson(ctx, u.Files)
	problem, failed := errors.AsType[*Problem](err)
	if failed && problem.GoSaid != "" && !strings.HasPrefix(problem.GoSaid, "syntax error") && !u.Exact {
		err = u.retry(ctx, problem, ways())
	}
	if err == nil && alone {
		err = u.compileProbe(ctx, true)
	}
	return u.settle(err)
}

// settle records an error that is the student's, and returns any other.
func (u *Built) settle(err error) error {
	if problem, failed := errors.AsType[*Problem](err); failed {
		u.Problem, u.Own = problem, nil
		return nil
	}
	return err
}

// waysAround are the other ways in which a lesson that does not compile might.
type waysAround struct {
	ownEarlier bool
	// patched is nil if no function needs a stand-in.
	patched []source.File
}

func (u *Built) waysAround() waysAround {
	if u.Game {
		return waysAround{}
	}
	return waysAround{
		ownEarlier: !u.PreferOwn && u.earlierDiffer(u.Files, map[string]bool{}),
		patched:    withStandIns(u.Files, u.mismatches()),
	}
}

func (u *Built) retry(ctx context.Context, first *Problem, ways waysAround) error {
	succeeded := func(err error) (bool, error) {
		if _, failed := errors.AsType[*Problem](err); failed {
			return false, nil
		}
		return true, err
	}
	if ways.ownEarlier {
		u.useOwn = true
		if done, err := succeeded(u.compileLesson(ctx, u.Files)); done {
			return err
		}
		u.useOwn = false
	}
	if ways.patched != nil {
		if done, err := succeeded(u.compileLesson(ctx, ways.patched)); done {
			return err
		}
	}
	return first
}

// earlierDiffer reports whether files import a lesson that the student has
// given names or signatures of their own.
func (u *Built) earlierDiffer(files []source.File, seen map[string]bool) bool {
	for _, imported := range ownImports(syntax.ParseImports(files...)) {
		l := course.ByID(strings.TrimPrefix(imported, course.LessonsPath))
		if u.Earlier == nil || l == nil || seen[l.ID] {
			continue
		}
		seen[l.ID] = true
		own := u.Earlier(l.ID)
		if own != nil && (syntax.Mismatches(syntax.Parse(l.Solution()...), syntax.Parse(own...)) != nil || u.earlierDiffer(own, seen)) {
			return true
		}
	}
	return false
}

// compileLesson compiles files, which are the unit's or a patched copy of them.
func (u *Built) compileLesson(ctx context.Context, files []source.File) error {
	u.resolved, u.sources, u.Own = map[string]string{}, map[string][]source.File{}, nil
	return u.compileLocal(ctx, u.Lesson, u.Files, files)
}

// compileLocal compiles a package of the unit's own. written is what the
// student wrote, and files what stands for it, line for line.
func (u *Built) compileLocal(ctx context.Context, l *course.Lesson, written, files []source.File) error {
	parsed := syntax.Parse(written...)
	if refusal := policy.Check(l, parsed); refusal != nil {
		return problemAt(placeIn(l, refusal.File.File, refusal.Line), refusal.Reason, refusal.Advice)
	}
	unread := slices.IndexFunc(parsed, func(f *syntax.File) bool { return f.Err != nil })
	if len(files) != len(written) {
		parsed = syntax.ParseImports(files...)
	}
	if err := u.resolveAll(ctx, append(ownImports(parsed), servePath)); err != nil {
		return err
	}
	rename := ""
	if l.Package == "main" {
		rename = programPackage
	}
	p := toolchain.Package{Path: u.localPath(l.ID), Files: append(redirect(parsed, u.resolved, rename), preamble(l))}
	p.Brief = !u.Game && u.Probe == nil
	problems, err := u.session.compile(ctx, p)
	switch {
	case err != nil:
		return err
	case len(problems) > 0:
		return u.explain(l, written, problems)
	case unread >= 0:
		// What the parser cannot read, the policy has not seen.
		return &Problem{Message: fmt.Sprintf("%s/%v", l.Dir(), parsed[unread].Err)}
	}
	u.resolved[course.LessonsPath+l.ID], u.sources[p.Path] = p.Path, written
	return nil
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
	id, isLesson := strings.CutPrefix(importPath, course.LessonsPath)
	if _, done := u.resolved[importPath]; done {
		return nil
	}
	if !isLesson {
		return u.session.need(ctx, importPath)
	}
	if l := course.ByID(id); u.useOwn && u.Earlier != nil && l != nil {
		if own := u.Earlier(id); own != nil {
			u.Own = append(u.Own, id)
			return u.compileLocal(ctx, l, own, own)
		}
		// A solution that stands in must share the types of the student's lessons under it.
		solution := l.Solution()
		imports := ownImports(syntax.ParseImports(solution...))
		if err := u.resolveAll(ctx, imports); err != nil {
			return err
		}
		if slices.ContainsFunc(imports, func(p string) bool { return strings.HasPrefix(u.resolved[p], wire.WorkPath) }) {
			err := u.compileLocal(ctx, l, solution, solution)
			delete(u.sources, u.localPath(id))
			return err
		}
	}
	u.resolved[importPath] = course.SolutionsPath + id
	return u.session.need(ctx, course.SolutionsPath+id)
}

// explain words one compile error. The others often follow from it.
func (u *Built) explain(l *course.Lesson, written []source.File, problems []toolchain.Diagnostic) *Problem {
	said := make([]string, len(problems))
	for i, d := range problems {
		said[i] = d.Message
	}
	d := problems[plain.Foremost(said)]
	for asWritten, compiled := range u.resolved {
		d.Message = strings.ReplaceAll(d.Message, compiled, asWritten)
	}
	if d.File < 0 || d.File >= len(written) {
		if mismatches := u.mismatches(); len(mismatches) > 0 && d.File >= 0 {
			return describeMismatch(l, mismatches[0])
		}
		return &Problem{Message: l.Dir() + " cannot be built: " + d.Message, GoSaid: d.Message}
	}
	if l == u.Lesson {
		if problem := u.wrongImport(d.Message); problem != nil {
			return problem
		}
	}
	at := placeIn(l, written[d.File], d.Line)
	at.Column = d.Column
	message := plain.CompileError(at, d.Message)
	if len(problems) > 1 {
		message += "\n\nGo found more than this. Mend this one first: others often follow from it."
	}
	return &Problem{Message: message, File: at.File, Line: at.Line, GoSaid: d.Message}
}

func (p *Problem) Error() string { return p.Message }

func placeIn(l *course.Lesson, f source.File, line int) plain.Place {
	return plain.Place{File: l.Dir() + "/" + f.Name, Line: line, Source: f.Data}
}

func problemAt(at plain.Place, what, advice string) *Problem {
	return &Problem{Message: fmt.Sprintf("%s:%d: %s\n\n%s\n\n%s", at.File, at.Line, what, plain.Excerpt(at), advice), File: at.File, Line: at.Line}
}

// Locate returns the student's line that a frame of a stack trace means.
func (u *Built) Locate(frame wire.Frame) (plain.Place, bool) {
	dir := path.Dir(frame.File)
	files, i := u.sources[dir], toolchain.FileIndex(frame.File)
	if i < 0 || i >= len(files) {
		return plain.Place{}, false
	}
	return placeIn(course.ByID(path.Base(dir)), files[i], frame.Line), true
}

// MayPrint reports whether the student's code could write to a standard stream.
func (u *Built) MayPrint() bool {
	for _, files := range u.sources {
		for _, f := range files {
			for _, sign := range []string{"Print", "print(", "println(", `"os"`, `"log"`} {
				if bytes.Contains(f.Data, []byte(sign)) {
					return true
				}
			}
		}
	}
	return false
}
