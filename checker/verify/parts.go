package verify

import (
	"bytes"

	"hanpan/checker/internal/hidden"
	"hanpan/internal/course"
	"hanpan/internal/syntax"
)

// parts divides a lesson into what is given and what a student writes.
type parts struct {
	starter, solution []*syntax.File
	// given maps a name to the starter's declaration of it, if that has no TODO.
	given map[string]syntax.Decl
	// declared holds every name that the starter has.
	declared map[string]bool
	// written are the solution's declarations that a student writes.
	written []syntax.Decl
}

func partsOf(l *course.Lesson) parts {
	p := parts{
		starter: syntax.Parse(l.Starter()...), solution: syntax.Parse(l.Solution()...),
		given: map[string]syntax.Decl{}, declared: map[string]bool{},
	}
	for _, d := range syntax.Decls(p.starter...) {
		for _, name := range d.Names {
			if p.declared[name] = true; !d.HasTodo() {
				p.given[name] = d
			}
		}
	}
	for _, d := range syntax.Decls(p.solution...) {
		if _, given := p.given[d.Names[0]]; !given {
			p.written = append(p.written, d)
		}
	}
	return p
}

// checkParts checks that the starter has the solution's API and its given code.
func (p *proof) checkParts() {
	for _, f := range p.parts.solution {
		if bytes.Contains(f.Data, []byte(course.TodoMark)) && !p.lesson.IsAdded() {
			p.problem("the solution's %s still has a TODO", f.Name)
		}
	}
	if p.lesson.Kind == course.Project {
		return // nothing is given, and no one imports it
	}
	api, declaredIn := syntax.Parse(hidden.API(p.lesson)...), "the starter"
	if p.lesson.Kind == course.Design {
		declaredIn = hidden.APIFile
	}
	for _, m := range syntax.Mismatches(api, p.parts.solution) {
		p.problem("%s lacks the solution's %s", declaredIn, m.Want.Text)
	}
	for _, m := range syntax.Mismatches(p.parts.solution, api) {
		p.problem("the solution lacks %s's %s", declaredIn, m.Want.Text)
	}
	for _, d := range syntax.Decls(p.parts.solution...) {
		given, ok := p.parts.given[d.Names[0]]
		if ok && !p.lesson.IsAdded() && d.Names[0] != "_" && given.File.Text(given.Node) != d.File.Text(d.Node) {
			p.problem("%s differs between the starter and the solution, but has no TODO in the starter. To copy the solution's, run go generate ./lessons", d.Names[0])
		}
	}
}
