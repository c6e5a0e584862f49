// Package build turns students' lessons into a program that answers probes.
package build

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"hanpan/checker/internal/toolchain"
	"hanpan/internal/course"
	"hanpan/internal/policy"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// Builder builds programs. It is safe for concurrent use.
type Builder struct {
	Go *toolchain.Go

	libraries sync.Map // import path to *library
	// slots keeps many builds from running more compilers than there are cores.
	slots chan struct{}
}

// New finds Go, and returns a builder that uses it.
func New(ctx context.Context, goBuild bool, progress func(string)) (*Builder, error) {
	g, err := toolchain.Find(ctx, toolchain.Options{Packages: slices.Concat(policy.Packages(), policy.ProjectPackages(), []string{"runtime/debug"}), GoBuild: goBuild, Progress: progress})
	if err != nil {
		return nil, err
	}
	return &Builder{Go: g, slots: make(chan struct{}, runtime.GOMAXPROCS(0))}, nil
}

// Unit is one version of one lesson.
type Unit struct {
	Lesson *course.Lesson
	// Files have been through source.Clean.
	Files []source.File
	// Earlier returns the student's own files of an earlier lesson, or nil.
	// They are used where there is no solution, or if Files do not build against those.
	Earlier func(id string) []source.File
	// PreferOwn builds on all that Earlier has, and not only as a last resort.
	PreferOwn bool
	// Game builds the lesson's game, on all that Earlier has, in place of its probes.
	Game bool
	// Probe, if set, stands in for the lesson's own.
	Probe []source.File
	// Exact turns off the attempts to build around a missing declaration.
	Exact bool
	// Partial builds around every declaration that does not compile.
	Partial bool
	// Refused, if set, is told why Go refuses a Partial unit, ahead of the slow work of building around that.
	Refused func(*Problem)
	// Borrow names the declarations that are taken from the solution.
	Borrow []string
	// Rewrite, if set, changes the lesson's files once the policy has seen them. It keeps their order.
	Rewrite func(files []source.File, check syntax.Checker) []source.File
}

// Problem is why code cannot be run, in a student's terms.
type Problem struct {
	Message string
	// File, from the workspace's root, and Line are set where they are known.
	File string
	Line int
	// GoSaid is the compiler's own message, if it had one.
	GoSaid string
	// Cause is set if the compiler's message is of a known kind.
	Cause *result.Cause
	// MayBeText is set if that is of a name which may be text that has lost its quotes.
	MayBeText bool

	// diagnostics are all that the compiler found, if that was in the unit's own lesson.
	diagnostics []toolchain.Diagnostic
}

// Program is a linked program, with what became of each unit.
type Program struct {
	// Path is empty if no unit could be built.
	Path  string
	Units []*Built

	session *session
}

// Close removes the program.
func (p *Program) Close() {
	if p.session != nil {
		p.session.Close()
	}
}

// compiled returns the units that have no problem so far.
func (p *Program) compiled() []*Built {
	return slices.DeleteFunc(slices.Clone(p.Units), func(u *Built) bool { return u.Problem != nil })
}

// Build compiles units, and links those that compile into one program.
// compiled, if set, is called for each of those ahead of the link. An error is
// the checker's fault; the students' are in the units' Problem.
func (b *Builder) Build(ctx context.Context, units []Unit, compiled func(unit int)) (*Program, error) {
	p, err := b.build(ctx, units, compiled, true)
	link, _ := errors.AsType[*toolchain.LinkError](err)
	switch {
	case ctx.Err() != nil || link != nil && link.TooLarge():
		return p, err
	case err != nil:
		if err := b.Go.Repair(ctx); err != nil {
			return nil, err
		}
	case b.Go.Direct || len(p.compiled()) == len(units):
		return p, nil
	default:
		p.Close()
	}
	// The cache is sound now, and go build is asked package by package whose fault it was.
	return b.build(ctx, units, nil, false)
}

func (b *Builder) build(ctx context.Context, units []Unit, compiled func(unit int), deferred bool) (_ *Program, err error) {
	work, err := b.Go.NewBuild()
	if err != nil {
		return nil, err
	}
	work.Deferred = deferred
	alone := len(units) == 1
	s := &session{Build: work, builder: b, alone: alone}
	defer func() {
		if err != nil {
			s.Close()
		}
	}()

	p := &Program{session: s, Units: make([]*Built, len(units))}
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(cap(b.slots))
	for i, unit := range units {
		p.Units[i] = &Built{Unit: unit, Name: UnitName(i), session: s}
		group.Go(func() error {
			err := p.Units[i].compile(groupCtx, alone)
			if err == nil && p.Units[i].Problem == nil && p.Units[i].CompileError == nil && compiled != nil {
				compiled(i)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	if !alone {
		group, groupCtx = errgroup.WithContext(ctx)
		group.SetLimit(cap(b.slots))
		for _, probes := range bundleProbes(p.compiled()) {
			group.Go(func() error { return probes.compile(groupCtx) })
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
	}

	ready := p.compiled()
	if len(ready) == 0 {
		return p, nil
	}
	// A lone unit's probe is the main package, which saves a compile.
	mainPath := ready[0].probePath()
	if !alone {
		mainPath = "hanpan/checker/main"
		if err := s.mustCompile(ctx, toolchain.Package{Path: mainPath, Files: []source.File{sharedMain(ready)}, Glue: true, Main: true}); err != nil {
			return nil, err
		}
	}
	defer b.takeSlot()()
	p.Path, err = s.Link(ctx, mainPath)
	return p, err
}

// UnitName returns the name by which a program knows its unit number i.
func UnitName(i int) string { return fmt.Sprint("u", i) }

func (b *Builder) takeSlot() (done func()) {
	b.slots <- struct{}{}
	return func() { <-b.slots }
}

// session is one build.
type session struct {
	*toolchain.Build
	builder *Builder
	alone   bool
	needed  sync.Map // import path to func() error
}

func (s *session) compile(ctx context.Context, p toolchain.Package) ([]toolchain.Diagnostic, error) {
	defer s.builder.takeSlot()()
	p.Alone = s.alone && len(s.builder.slots) == 1
	return s.Compile(ctx, p)
}

// mustCompile compiles code of the checker's own.
func (s *session) mustCompile(ctx context.Context, p toolchain.Package) error {
	problems, err := s.compile(ctx, p)
	if len(problems) > 0 {
		return describeOwn(p, problems[0])
	}
	return err
}

func describeOwn(p toolchain.Package, d toolchain.Diagnostic) error {
	return fmt.Errorf("%s/%s:%d: %s", p.Path, p.Files[max(d.File, 0)].Name, d.Line, d.Message)
}
