package build

import (
	"cmp"
	"slices"
	"strings"

	"hanpan/checker/internal/hidden"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

// mismatches returns how the unit's declarations differ from those that the lesson asks for.
func (u *Built) mismatches() []syntax.Mismatch {
	return syntax.Mismatches(syntax.Parse(u.readable...), u.wanted())
}

// wanted returns files that declare what the lesson asks for.
func (u *Built) wanted() []*syntax.File {
	return syntax.Parse(hidden.API(u.Lesson)...)
}

// Unavailable says why a probe function cannot be called, or returns nil.
func (u *Built) Unavailable(probe string) *Problem { return u.lost[probe] }

// Mismatch says what is wrong with the named declaration, or else with the first that is mis-declared.
func (u *Built) Mismatch(name string) *Problem {
	if why := u.Broken(name); why != nil {
		return why
	}
	mismatches := u.mismatches()
	if len(mismatches) == 0 {
		return &Problem{Message: lang.Text("A type of this lesson has been changed, so the checks cannot use it.\nCompare your types with those in the lesson's text.")}
	}
	i := slices.IndexFunc(mismatches, func(m syntax.Mismatch) bool {
		if name == "" {
			return strings.HasPrefix(m.Want.Shape, "type")
		}
		return m.Want.Name == name
	})
	return describeMismatch(u.Lesson, mismatches[max(i, 0)])
}

func describeMismatch(l *course.Lesson, m syntax.Mismatch) *Problem {
	if m.Found == nil {
		return &Problem{Message: lang.Text("{folder} has no {name}\n\nexpected  {expected}\nfound     nothing of that name\n\nThis task's checks need it. Add it, spelled exactly like this.", l.Dir(), m.Want.Name, m.Want.Text)}
	}
	var advice lang.Message = "The checks use it as the lesson declares it. Change it back: the names of\nparameters are yours to choose, but not their types or the results."
	switch {
	case strings.EqualFold(m.Found.Name, m.Want.Name) && m.Found.Name != m.Want.Name:
		advice = "Capitals count, and only a name that starts with one can be used from\noutside its package. Spell it as expected."
	case !strings.HasPrefix(m.Want.Shape, "func"):
		advice = "The checks use it as the lesson declares it. Change it back."
	}
	at := placeIn(l, m.Found.File.File, m.Found.File.Line(m.Found.Node.Pos()))
	return problemAt(at, lang.With("{name} is not declared as the lesson expects", m.Want.Name),
		lang.With("expected  {expected}\nfound     {found}\n\n{advice}", m.Want.Text, m.Found.Text, advice))
}

// likeliest returns the mis-declared function that a compile error names, or else the first.
func (u *Built) likeliest(compileError *Problem, misdeclared []syntax.Mismatch) *Problem {
	return cmp.Or(u.blame(compileError.GoSaid, misdeclared), describeMismatch(u.Lesson, misdeclared[0]))
}

// wrongImport explains what Go said by an import such as math/rand, whose name
// is that of a package which the lesson needs. It returns nil if that is not the cause.
func (u *Built) wrongImport(said string) *Problem {
	needed := map[string]string{}
	for _, f := range syntax.ParseImports(slices.Concat(hidden.API(u.Lesson), hidden.Probe(u.Lesson, true), u.Lesson.Solution())...) {
		for _, spec := range f.Tree.Imports {
			needed[syntax.ImportName(spec)] = syntax.ImportPath(spec)
		}
	}
	for _, f := range syntax.ParseImports(u.Files...) {
		for _, spec := range f.Tree.Imports {
			name, path := syntax.ImportName(spec), syntax.ImportPath(spec)
			right := needed[name]
			involved := strings.Contains(said, name+".") || strings.Contains(said, name+`".`)
			if right == "" || right == path || syntax.PackageName(path) != name || !involved {
				continue
			}
			problem := problemAt(placeIn(u.Lesson, f.File, f.Line(spec.Pos())), lang.With("this lesson needs {right:q}, not {wrong:q}", right, path),
				lang.With("Both packages are called {name}, but their types and functions differ.\nChange this import to {right:q}.\nGo said: {goSaid}", name, right, said))
			problem.GoSaid = said
			return problem
		}
	}
	return nil
}
