package build

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/toolchain"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/policy"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// Built is what became of a unit.
type Built struct {
	Unit
	Name string
	// Problem is set if nothing of the unit can be run.
	Problem *Problem
	// CompileError is why Go refuses a Partial unit that can be run all the same.
	CompileError *Problem
	// Probes are the probe functions that can be called.
	Probes []string
	// ProbeError is the compiler's first word on a probe that does not compile whole. It is for the probe's author.
	ProbeError string
	// Own lists the student's earlier lessons that were used in place of solutions.
	Own []string
	// Solutions lists the earlier lessons for which the solution was used.
	Solutions []string

	// lost holds why each of the other probe functions cannot be called.
	lost    map[string]*Problem
	session *session
	// broken holds why each declaration was set aside. It is atFault if the error is its own.
	broken  map[string]*Problem
	atFault map[string]bool
	// readable are the unit's files, without what does not parse.
	readable []source.File
	// probePackage is the path of the package that holds the probe.
	probePackage string
	// useOwn turns on Unit.Earlier.
	useOwn bool
	// resolved maps an import as students write it to the package that serves it.
	resolved map[string]string
	// sources are the student's files, as written, by the package that they became.
	sources map[string][]source.File
	// keys holds the cache's key for each package of the unit's own that has one.
	keys map[string]string
	// given holds each file's given declarations, once a stack has asked for them.
	given sync.Map
}

func (u *Built) localPath(id string) string { return wire.WorkPath + u.Name + "/" + id }
func (u *Built) probePath() string          { return "hanpan/checker/probes/" + u.Name }

// compile builds the lesson and, if the unit is alone, its probe. The probe of
// any other is left for its bundle.
func (u *Built) compile(ctx context.Context, alone bool) (err error) {
	u.useOwn, u.readable = u.Game || u.PreferOwn, u.Files
	if u.Borrow != nil {
		err = u.compileBorrowing(ctx)
	} else {
		err = u.compileSomehow(ctx, alone)
	}
	if err == nil && alone {
		err = u.compileProbe(ctx, true)
	}
	return u.keepProblem(err)
}

// compileSomehow builds the lesson against the solutions if it can, else against
// the student's earlier lessons, else around functions that are mis-declared,
// else around all that does not compile.
func (u *Built) compileSomehow(ctx context.Context, alone bool) error {
	alternatives := sync.OnceValue(u.alternatives)
	if alone && !u.Exact {
		go alternatives() // on a spare core, so that a compile error need not wait for it
	}
	err := u.compileLesson(ctx, u.Files)
	first := asProblem(err)
	if first == nil || first.GoSaid == "" || u.Exact {
		return err
	}
	ways := alternatives()
	parses := !slices.ContainsFunc(syntax.Parse(u.Files...), func(f *syntax.File) bool { return f.Err != nil })
	var onOwn *Problem
	if ways.ownEarlier {
		u.useOwn = true
		err := u.compileLesson(ctx, u.Files)
		if onOwn = asProblem(err); onOwn == nil {
			return err
		}
		u.useOwn = false
	}
	if len(ways.misdeclared) > 0 && parses {
		if err := u.compileLesson(ctx, withStandIns(u.Files, ways.misdeclared)); asProblem(err) == nil {
			if u.Partial {
				u.CompileError = u.likeliest(first, ways.misdeclared)
			}
			return err
		}
	}
	if !u.Partial {
		return first
	}
	if u.Refused != nil {
		u.Refused(first)
	}
	return u.compileMost(ctx, first, onOwn)
}

// compileMost builds around the errors that the lesson has on the solutions, or
// around those that it has on the student's earlier lessons if they cost less.
func (u *Built) compileMost(ctx context.Context, onSolutions, onOwn *Problem) error {
	err := u.compileAround(ctx, onSolutions)
	if onOwn == nil || err != nil {
		return err
	}
	lost := len(u.broken)
	u.useOwn = true
	if err := u.compileAround(ctx, onOwn); asProblem(err) == nil && (err != nil || len(u.broken) < lost) {
		return err
	}
	u.useOwn = false
	return u.compileAround(ctx, onSolutions)
}

// asProblem returns an error that is the student's, or else nil.
func asProblem(err error) *Problem {
	problem, _ := errors.AsType[*Problem](err)
	return problem
}

// keepProblem records an error that is the student's, and returns any other.
func (u *Built) keepProblem(err error) error {
	if problem := asProblem(err); problem != nil {
		u.Problem, u.Own = problem, nil
		return nil
	}
	return err
}

// alternatives are the other ways in which a lesson that does not compile might.
type alternatives struct {
	ownEarlier bool
	// misdeclared are the functions that need a stand-in.
	misdeclared []syntax.Mismatch
}

func (u *Built) alternatives() alternatives {
	if u.Game {
		return alternatives{}
	}
	return alternatives{
		ownEarlier:  !u.PreferOwn && u.earlierDiffer(u.Files, map[string]bool{}),
		misdeclared: functions(syntax.Mismatches(syntax.Parse(u.Files...), u.wanted())),
	}
}

// earlierDiffer reports whether files import a lesson that the student has
// given names or signatures of their own.
func (u *Built) earlierDiffer(files []source.File, seen map[string]bool) bool {
	for _, imported := range ownImports(syntax.ParseImports(files...)) {
		l := u.Lesson.Course.ByID(strings.TrimPrefix(imported, course.LessonsPath))
		if u.Earlier == nil || l == nil || seen[l.ID] {
			continue
		}
		seen[l.ID] = true
		own := u.Earlier(l.ID)
		if own != nil && (syntax.Mismatches(syntax.Parse(hidden.API(l)...), syntax.Parse(own...)) != nil || u.earlierDiffer(own, seen)) {
			return true
		}
	}
	return false
}

// compileLesson compiles files, which are the unit's or a patched copy of them.
func (u *Built) compileLesson(ctx context.Context, files []source.File) error {
	u.forgetImports()
	return u.compileLocal(ctx, u.Lesson, u.Files, files)
}

// compileLocal compiles a package of the unit's own, if the policy allows it.
// written is what the student wrote, and files what stands for it, line for line.
func (u *Built) compileLocal(ctx context.Context, l *course.Lesson, written, files []source.File) error {
	parsed := syntax.Parse(written...)
	if refusal := policy.Check(l, parsed); refusal != nil {
		return problemAt(placeIn(l, refusal.File.File, refusal.Line), refusal.Reason, refusal.Advice)
	}
	problems, err := u.compileFiles(ctx, l, written, files)
	if problems != nil {
		problem := u.explain(l, written, problems)
		if l == u.Lesson {
			problem.diagnostics = problems
		}
		return problem
	}
	// What the parser cannot read, the policy has not seen.
	if unread := slices.IndexFunc(parsed, func(f *syntax.File) bool { return f.Err != nil }); unread >= 0 && err == nil {
		return &Problem{Message: fmt.Sprintf("%s/%v", l.Dir(), parsed[unread].Err)}
	}
	return err
}

// compileFiles is compileLocal for files that the policy has seen. It returns the compiler's errors as they are.
func (u *Built) compileFiles(ctx context.Context, l *course.Lesson, written, files []source.File) ([]toolchain.Diagnostic, error) {
	patched, rewritten := !source.Same(files, written), l == u.Lesson && u.Rewrite != nil
	if rewritten {
		files = u.Rewrite(files, u.typeChecker(ctx))
	}
	parsed := syntax.Parse(files...)
	if err := u.resolveAll(ctx, append(ownImports(parsed), servePath)); err != nil {
		return nil, err
	}
	name, rename := l.Package, ""
	if name == "main" {
		name, rename = programPackage, programPackage
	}
	p := toolchain.Package{Path: u.localPath(l.ID), Files: append(redirect(parsed, u.resolved, rename), preamble(l)), Glue: rewritten}
	if patched {
		p.Files = append(p.Files, standInSupport(name))
	}
	p.Brief = !u.Game && u.Probe == nil
	if l != u.Lesson && !u.Lesson.HasSolution() {
		u.keepLikeLibrary(&p, ownImports(parsed))
	}
	problems, err := u.compileHooked(ctx, l, p)
	if problems == nil && err == nil {
		u.resolved[course.LessonsPath+l.ID], u.sources[p.Path] = p.Path, written
	}
	return problems, err
}

// MayPrint reports whether the student's code could write to a standard stream.
func (u *Built) MayPrint() bool {
	for _, files := range u.sources {
		for _, f := range files {
			for word := range words(string(f.Data)) {
				if slices.Contains([]string{"Print", "Printf", "Println", "print", "println", "os", "log"}, word) {
					return true
				}
			}
		}
	}
	return false
}
