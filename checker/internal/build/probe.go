package build

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/judge"
	"hanpan/checker/internal/toolchain"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/syntax"
)

func (u *Built) parseProbe() []*syntax.File {
	if u.Probe != nil {
		return syntax.Parse(u.Probe...)
	}
	return syntax.Parse(hidden.Probe(u.Lesson, u.Game)...)
}

func (u *Built) resolveProbe(ctx context.Context, probe []*syntax.File) error {
	imports := ownImports(probe)
	if u.Game || u.Lesson.Package == "main" {
		imports = append(imports, probekitPath)
	}
	return u.resolveAll(ctx, imports)
}

func (u *Built) probeCompiled(path string) {
	u.probePackage = path
	if u.playsSessions() {
		u.Probes = append(u.Probes, judge.SessionProbe)
	} else if u.Lesson.Package == "main" {
		u.Probes = append(u.Probes, judge.ProgramProbe)
	}
}

// compileProbe compiles the probe against the student's package. What does
// not compile is dropped, so that it costs only the checks that call it.
func (u *Built) compileProbe(ctx context.Context, alone bool) error {
	parsed := u.parseProbe()
	if err := u.resolveProbe(ctx, parsed); err != nil {
		return err
	}
	name := "probe"
	if alone {
		name = "main"
	}

	u.lost = map[string]*Problem{}
	for {
		u.Probes = probeNames(parsed)
		p := toolchain.Package{Path: u.probePath(), Files: append(redirect(parsed, u.resolved, name), u.entry(name)), Glue: true, Main: alone}
		problems, err := u.session.compile(ctx, p)
		if len(problems) == 0 {
			u.probeCompiled(p.Path)
			return err
		}
		mismatches := u.mismatches()
		dropped := false
		parsed = syntax.Parse(syntax.Without(parsed, func(d syntax.Decl) bool {
			i := slices.IndexFunc(problems, func(p toolchain.Diagnostic) bool {
				return p.File == slices.Index(parsed, d.File) && d.File.Holds(d.Node, p.Line)
			})
			if i >= 0 {
				dropped = true
				u.lose(d, problems[i], mismatches)
			}
			return i >= 0
		})...)
		if u.Game && u.lost["Run"] != nil {
			return u.lost["Run"]
		}
		if !dropped {
			return describeOwn(p, problems[0])
		}
	}
}

// lose records why a declaration of the probe does not compile.
func (u *Built) lose(d syntax.Decl, problem toolchain.Diagnostic, mismatches []syntax.Mismatch) {
	why := cmp.Or(firstNamed(problem.Message, u.broken), u.blame(problem.Message, mismatches))
	if why == nil {
		why = u.blame(d.File.Text(d.Node), mismatches)
	}
	if why == nil {
		why = u.wrongImport(strings.ReplaceAll(problem.Message, u.localPath(""), course.LessonsPath))
	}
	if why == nil && len(mismatches) > 0 {
		why = describeMismatch(u.Lesson, mismatches[0])
	}
	if why == nil {
		said := strings.ReplaceAll(problem.Message, u.localPath(""), course.LessonsPath)
		why = &Problem{Message: lang.Text("The checks cannot use your code as it is declared. Compare it with the lesson's text.\nGo said: {goSaid}", said), GoSaid: said}
	}
	if u.ProbeError == "" {
		u.ProbeError = fmt.Sprintf("%s:%d: %s", d.File.Name, problem.Line, problem.Message)
	}
	for _, name := range d.Names {
		u.lost[name] = why
	}
}

// blame returns the problem of the first name in text that is mis-declared, or was lost earlier.
func (u *Built) blame(text string, mismatches []syntax.Mismatch) *Problem {
	for word := range words(text) {
		for _, m := range mismatches {
			if m.Want.Name == word || strings.HasSuffix(m.Want.Name, "."+word) {
				return describeMismatch(u.Lesson, m)
			}
		}
		if why := u.lost[word]; why != nil {
			return why
		}
	}
	return nil
}

// firstNamed returns the problem of the first of these declarations that text names, or nil.
func firstNamed(text string, problems map[string]*Problem) *Problem {
	names := slices.Sorted(maps.Keys(problems))
	for word := range words(text) {
		if i := slices.IndexFunc(names, func(name string) bool { return name == word || strings.HasSuffix(name, "."+word) }); i >= 0 {
			return problems[names[i]]
		}
	}
	return nil
}

func words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
}

// probeNames returns the exported functions that take one value and return one.
func probeNames(files []*syntax.File) []string {
	var names []string
	for _, d := range syntax.Decls(files...) {
		f, ok := d.Node.(*ast.FuncDecl)
		if ok && f.Recv == nil && f.Name.IsExported() && f.Type.TypeParams == nil && f.Type.Params.NumFields() == 1 && f.Type.Results.NumFields() == 1 {
			names = append(names, f.Name.Name)
		}
	}
	return names
}
