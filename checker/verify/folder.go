package verify

import (
	"context"
	"fmt"
	"go/ast"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"hanpan/checker/internal/build"
	"hanpan/checker/internal/runner"
	"hanpan/internal/course"
	"hanpan/internal/lessondir"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

const (
	// mostSampled variants of a paper are tried, unless there are fewer seeds: its lowest values, its highest, and others by the seed.
	mostSampled = 12
	// enoughVariants lets a large class have no two alike, and few that are close.
	enoughVariants = 1000
)

func (p *proof) proveFolder(ctx context.Context, c *course.Course, dir *lessondir.Dir) {
	defer p.listParts()
	p.Advice = append(p.Advice, dir.StaleNotes()...)
	if dir.Paper == nil {
		p.prove(ctx, c.ByID(dir.ID))
		return
	}
	variant := func(v lessondir.Variant) *course.Lesson {
		added, err := dir.Lesson(v)
		if err != nil {
			p.problem("with %s: %v", v, err)
			return nil
		}
		return c.With(added).ByID(dir.ID)
	}
	// The mutants are those of one fixed variant, so that any can be listed.
	p.rules = dir.Paper.Pick(func(n int) int { return n / 2 })
	if l := variant(p.rules); l == nil || !p.prove(ctx, l) {
		return
	}
	if p.Variants = dir.Paper.Count(); p.Variants < enoughVariants {
		p.convention("the paper has %d variants; with %d or more, few students' papers are close", p.Variants, enoughVariants)
	}
	if _, err := p.runner.Expected(ctx, c.ByID(dir.ID), p.Seed); err != nil {
		p.problem("with the rules as they are written, %v", err)
	}
	sample := sampleOf(dir.Paper, min(p.Seeds, mostSampled), p.Seed)
	for i, v := range sample {
		l := variant(v)
		if l == nil || len(p.Problems) > 0 || ctx.Err() != nil {
			return
		}
		others := []rival{{"the solution as it is written", c.ByID(dir.ID).Solution()}}
		if from, files := courseSolution(l); files != nil {
			others = append(others, rival{"the course's solution of " + from, files})
		}
		for _, other := range append(neighbours(dir.Paper, v, i), sample[(i+1)%len(sample)]) {
			if key := variant(other); key != nil {
				others = append(others, rival{"the key of a paper with " + differences(other, v), key.Solution()})
			}
		}
		one := &proof{Options: p.Options, runner: p.runner, lesson: l, parts: partsOf(l), rules: v}
		one.checkVariant(ctx, others)
		for _, problem := range one.Problems {
			p.problem("with %s:\n%s", v, problem)
		}
		p.Sampled++
	}
}

// listParts tells an author what the derived starter gives away.
func (p *proof) listParts() {
	for _, d := range syntax.Decls(p.parts.solution...) {
		for _, name := range d.Names {
			_, isFunction := d.Node.(*ast.FuncDecl)
			if _, given := p.parts.given[name]; given && (isFunction || p.rules[name] != "") {
				p.Given = append(p.Given, name)
			} else if !p.parts.declared[name] && name != "_" {
				p.Withheld = append(p.Withheld, name)
			}
		}
	}
}

func sampleOf(paper *lessondir.Paper, size int, seed uint64) []lessondir.Variant {
	r := rand.New(rand.NewPCG(seed, 0))
	sample := []lessondir.Variant{paper.Pick(func(int) int { return 0 }), paper.Pick(func(n int) int { return n - 1 })}
	for len(sample) < min(size, paper.Count()) {
		if v := paper.Pick(r.IntN); !slices.ContainsFunc(sample, func(other lessondir.Variant) bool { return maps.Equal(v, other) }) {
			sample = append(sample, v)
		}
	}
	return sample
}

// neighbours returns the variants whose keys would earn most: those that differ by
// one step in one rule. The first two of a sample get every rule's, and the others one in turn.
func neighbours(paper *lessondir.Paper, v lessondir.Variant, turn int) (near []lessondir.Variant) {
	for i, rule := range paper.Rules {
		if turn >= 2 && i != turn%len(paper.Rules) {
			continue
		}
		at, other := slices.Index(rule.Values, v[rule.Name]), maps.Clone(v)
		if at++; at == len(rule.Values) {
			at -= 2
		}
		other[rule.Name] = rule.Values[at]
		near = append(near, other)
	}
	return near
}

func differences(v, from lessondir.Variant) string {
	v = maps.Clone(v)
	maps.DeleteFunc(v, func(name, value string) bool { return from[name] == value })
	return v.String()
}

// courseSolution returns the starter with the solution's functions of each earlier lesson that has the
// very signatures of some tasks, as a student would paste them. It returns no files if there are none.
func courseSolution(l *course.Lesson) (from string, files []source.File) {
	var tasks []syntax.Export
	for _, e := range syntax.Names(syntax.Parse(l.Starter()...)) {
		if e.HasTodo() {
			tasks = append(tasks, e)
		}
	}
	var ids []string
	pasted := l.Starter()
	for _, other := range l.Course.Lessons() {
		var same []string
		for _, e := range syntax.Names(syntax.Parse(other.Solution()...)) {
			if i := slices.IndexFunc(tasks, func(task syntax.Export) bool { return task.Name == e.Name && task.Shape == e.Shape }); i >= 0 && !other.IsAdded() {
				same, tasks = append(same, e.Name), slices.Delete(tasks, i, i+1)
			}
		}
		if same == nil {
			continue
		}
		ids = append(ids, other.ID)
		given, isNeeded := partsOf(l).given, syntax.Needed(other.Solution(), same)
		for _, f := range syntax.Parse(other.Solution()...) {
			code := syntax.Parse(syntax.Only(f, func(part syntax.Part) bool { _, isGiven := given[part.Names[0]]; return isNeeded(part) && !isGiven }))[0]
			overlay := code.Apply(syntax.Replace(code.Tree.Name, l.Package))
			overlay.Name = other.ID + "-" + f.Name
			pasted = syntax.Overlay(pasted, overlay)
		}
	}
	if ids == nil {
		return "", nil
	}
	return strings.Join(ids, " and "), pasted
}

// rival is code that was not written for a variant.
type rival struct {
	name  string
	files []source.File
}

// checkVariant tries a variant's examples, key and starter, and marks each rival as grade would.
func (p *proof) checkVariant(ctx context.Context, rivals []rival) {
	l := p.lesson
	units := []build.Unit{{Lesson: l, Files: l.Solution(), Exact: true}, {Lesson: l, Files: l.Starter(), Exact: true}}
	for _, r := range rivals {
		units = append(units, build.Unit{Lesson: l, Files: r.files, Partial: true})
	}
	marks, err := p.mark(ctx, units)
	if err != nil {
		p.problem("%v", err)
		return
	}
	if failure := firstFailure(marks[0].Outcomes); failure != "" {
		p.problem("the key %s", failure)
	}
	if wrong := judgeDerivedStarter(l, marks[1].Outcomes); wrong != "" {
		p.problem("the starter %s", wrong)
	}
	for i, r := range rivals {
		var passed []string
		for _, task := range l.Tasks {
			if !fails(marks[i+2].Outcomes, task.Number) {
				passed = append(passed, fmt.Sprint(task.Number))
			}
		}
		if 2*len(passed) > len(l.Tasks) {
			p.problem("%s earns %d of %d points (tasks %s). Each rule must change the results of half the tasks or more by itself, "+
				"and not only through another task's function. Its values must leave out the written one", r.name, len(passed), len(l.Tasks), strings.Join(passed, ", "))
		}
	}
	p.checkExamples(ctx)
}

// mark takes units of which the first is the solution.
func (p *proof) mark(ctx context.Context, units []build.Unit) ([]*runner.Marks, error) {
	session, err := p.runner.Load(ctx, units, p.Seed)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	if _, err := session.Expected(ctx, 0, p.Seed); err != nil {
		return nil, err
	}
	marks := make([]*runner.Marks, len(units))
	for i := range marks {
		if marks[i], err = session.Mark(ctx, i, p.Seed, runner.VerdictsOnly); err != nil {
			return nil, err
		}
	}
	return marks, p.runner.JudgeAgain(ctx, marks[2:], p.Seed, runner.VerdictsOnly)
}
