package build

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"hanpan/checker/internal/syntax"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// mismatches returns how the unit's declarations differ from those that the lesson asks for.
func (u *Built) mismatches() []syntax.Mismatch {
	return syntax.Mismatches(syntax.Parse(u.Files...), syntax.Parse(u.Lesson.Solution()...))
}

// Unavailable says why a probe function cannot be called, or returns nil.
func (u *Built) Unavailable(probe string) *Problem { return u.lost[probe] }

// Amiss says what is wrong with the named declaration, or else with the first that is amiss.
func (u *Built) Amiss(name string) *Problem {
	mismatches := u.mismatches()
	if len(mismatches) == 0 {
		return &Problem{Message: "A type of this lesson has been changed, so the checks cannot use it.\nCompare your types with those in the lesson's text."}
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
	expected := "expected  " + m.Want.Text
	if m.Found == nil {
		return &Problem{Message: fmt.Sprintf("%s has no %s\n\n%s\nfound     nothing of that name\n\nThis task's checks need it. Add it, spelled exactly like this.", l.Dir(), m.Want.Name, expected)}
	}
	advice := "The checks use it as the lesson declares it. Change it back: the names of\nparameters are yours to choose, but not their types or the results."
	switch {
	case strings.EqualFold(m.Found.Name, m.Want.Name) && m.Found.Name != m.Want.Name:
		advice = "Capitals count, and only a name that starts with one can be used from\noutside its package. Spell it as expected."
	case !strings.HasPrefix(m.Want.Shape, "func"):
		advice = "The checks use it as the lesson declares it. Change it back."
	}
	at := placeIn(l, m.Found.File.File, m.Found.File.Line(m.Found.Node.Pos()))
	return problemAt(at, m.Want.Name+" is not declared as the lesson expects", expected+"\nfound     "+m.Found.Text+"\n\n"+advice)
}

// withStandIns returns files with a stand-in for each function that is amiss,
// so that code which calls it compiles, and only checks that reach it fail. It
// returns nil if there is no such function.
func withStandIns(files []source.File, mismatches []syntax.Mismatch) []source.File {
	var standIns []source.File
	retired := map[string]bool{}
	for _, m := range mismatches {
		if _, isFunc := m.Want.Node.(*ast.FuncDecl); !isFunc {
			continue
		}
		retired[m.Want.Name] = true
		text := fmt.Sprintf("package %s\nimport hanpanwire %q\n", m.Want.File.Tree.Name.Name, wirePath)
		for _, spec := range m.Want.File.Tree.Imports {
			text += "import " + m.Want.File.Text(spec) + "\n"
		}
		text += fmt.Sprintf("%s { panic(hanpanwire.Stop{Kind: hanpanwire.Missing, Message: %q}) }\n", m.Want.Text, m.Want.Name)
		standIns = append(standIns, syntax.MuteUnusedImports(source.File{Name: "stand-in.go", Data: []byte(text)}))
	}
	if standIns == nil {
		return nil
	}
	kept := syntax.Without(syntax.Parse(files...), func(d syntax.Decl) bool { return retired[d.Names[0]] })
	return append(kept, standIns...)
}

// wrongImport explains what Go said by an import such as math/rand, whose name
// is that of a package which the lesson needs. It returns nil if that is not the cause.
func (u *Built) wrongImport(said string) *Problem {
	needed := map[string]string{}
	for _, f := range syntax.ParseImports(u.Lesson.Solution()...) {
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
			problem := problemAt(placeIn(u.Lesson, f.File, f.Line(spec.Pos())), fmt.Sprintf("this lesson needs %q, not %q", right, path),
				fmt.Sprintf("Both packages are called %s, but their types and functions differ.\nChange this import to %q.\nGo said: %s", name, right, said))
			problem.GoSaid = said
			return problem
		}
	}
	return nil
}
