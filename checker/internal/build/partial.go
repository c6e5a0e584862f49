package build

import (
	"cmp"
	"context"
	"go/ast"
	"maps"
	"slices"

	"hanpan/checker/internal/toolchain"
	"hanpan/internal/policy"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// mostRounds bounds the compiles of one lesson. Go reports ten errors at a
// time, and what is taken out in one round breaks its users in the next.
const mostRounds = 20

// partial is a lesson from which what does not compile is being set aside.
type partial struct {
	*Built
	// files stand for the unit's, line for line. Added ones follow.
	files []source.File
	// stoodIn are the mis-declared functions that have had their stand-in.
	stoodIn map[string]bool
}

// compileAround compiles what it can of a lesson that fails with first. If
// that comes to nothing, it returns first.
func (u *Built) compileAround(ctx context.Context, first *Problem) error {
	if first.diagnostics == nil {
		return first
	}
	p, ok := u.salvage(first.diagnostics)
	if !ok {
		return first
	}
	// After a syntax error, the compiler has not looked at the rest.
	problems := first.diagnostics
	if !source.Same(p.files, u.Files) {
		problems = nil
	}
	if ok, err := p.compile(ctx, problems); !ok {
		return cmp.Or(err, error(first))
	}
	u.CompileError = first
	return nil
}

// salvage sets aside what does not parse. problems are the compiler's words for that, if it was asked.
func (u *Built) salvage(problems []toolchain.Diagnostic) (p *partial, ok bool) {
	u.broken, u.atFault = map[string]*Problem{}, map[string]bool{}
	p = &partial{Built: u, files: slices.Clone(u.Files), stoodIn: map[string]bool{}}
	problems = slices.Clone(problems)
	for i, file := range u.Files {
		var damage []syntax.Damage
		if p.files[i], damage, ok = syntax.Salvage(file, u.Lesson.Package, standInBody); !ok {
			return nil, false
		}
		for _, d := range damage {
			within := func(problem toolchain.Diagnostic) bool {
				return problem.File == i && d.First <= problem.Line && problem.Line <= d.Last
			}
			own := slices.DeleteFunc(slices.Clone(problems), func(problem toolchain.Diagnostic) bool { return !within(problem) })
			if len(own) == 0 {
				own = []toolchain.Diagnostic{{File: i, Line: d.Line, Message: "syntax error: " + d.Message}}
			}
			problems = slices.DeleteFunc(problems, within)
			p.record(d.Names, u.explain(u.Lesson, u.Files, own), true)
		}
	}
	u.readable = slices.Clone(p.files)
	// What the parser could not read before, the policy has not seen.
	return p, policy.Check(u.Lesson, syntax.Parse(p.files...)) == nil
}

// compile sets aside what has problems until the rest compiles, and reports whether it came to that.
func (p *partial) compile(ctx context.Context, problems []toolchain.Diagnostic) (ok bool, err error) {
	for range mostRounds {
		if problems != nil && !p.setAside(problems) {
			return false, nil
		}
		p.spareStart()
		for i, f := range p.files {
			p.files[i] = syntax.MuteUnusedImports(f)
		}
		p.forgetImports()
		if problems, err = p.compileFiles(ctx, p.Lesson, p.Files, p.files); problems == nil {
			return err == nil, err
		}
	}
	return false, nil
}

// setAside takes out each import and declaration that has one of the problems,
// and reports whether there was any. A function first loses only its body.
func (p *partial) setAside(problems []toolchain.Diagnostic) bool {
	before := slices.Clone(p.files)
	parsed := syntax.Parse(p.files...)
	if p.addStandIns(parsed, problems) {
		return true
	}
	for i, f := range parsed {
		var edits []syntax.Edit
		for _, spec := range f.Tree.Imports {
			if problemsIn(f, i, spec, problems) != nil {
				edits = append(edits, syntax.Replace(spec, "_ "+spec.Path.Value))
			}
		}
		for _, part := range syntax.Parts(f) {
			own := problemsIn(f, i, part.Node, problems)
			if own == nil {
				continue
			}
			if cause := p.causeOf(own, parsed); cause != nil {
				p.record(part.Names, cause, false)
			} else if i < len(p.Files) {
				p.record(part.Names, p.explain(p.Lesson, p.Files, own), true)
			} else {
				// Go's words could quote the solution.
				p.record(part.Names, p.Mismatch(part.Names[0]), false)
			}
			edit := part.Remove()
			// A stand-in for init would stop the whole package.
			if function, ok := part.Node.(*ast.FuncDecl); ok && function.Body != nil && !isStandIn(part) && part.Names[0] != "init" {
				edit = syntax.Replace(function.Body, standInBody(part.Names[0]))
			}
			edits = append(edits, edit)
		}
		p.files[i] = f.Apply(edits...)
	}
	return !slices.EqualFunc(before, p.files, func(a, b source.File) bool { return slices.Equal(a.Data, b.Data) })
}

// problemsIn returns the problems on the lines of a node of f, which is file number i.
func problemsIn(f *syntax.File, i int, n ast.Node, problems []toolchain.Diagnostic) (own []toolchain.Diagnostic) {
	for _, d := range problems {
		if d.File == i && f.Holds(n, d.Line) {
			own = append(own, d)
		}
	}
	return own
}

// addStandIns gives a stand-in to each mis-declared function that code with a
// problem may be calling, as the fault is then not the caller's. It reports whether there was any.
func (p *partial) addStandIns(parsed []*syntax.File, problems []toolchain.Diagnostic) bool {
	named := map[string]bool{}
	for _, d := range problems {
		for word := range words(d.Message) {
			named[word], named["."+word] = true, true
		}
	}
	for _, part := range syntax.Parts(parsed...) {
		if problemsIn(part.File, slices.Index(parsed, part.File), part.Node, problems) != nil {
			for _, use := range part.Uses() {
				named[use.Key] = true
			}
		}
	}
	needed := slices.DeleteFunc(functions(syntax.Mismatches(parsed, p.wanted())), func(m syntax.Mismatch) bool {
		return p.stoodIn[m.Want.Name] || !named[syntax.KeyOf(m.Want.Name)]
	})
	for _, m := range needed {
		p.stoodIn[m.Want.Name] = true
	}
	p.files = withStandIns(p.files, needed)
	return len(needed) > 0
}

// causeOf returns why a declaration was taken out, if problems miss it.
func (p *partial) causeOf(problems []toolchain.Diagnostic, parsed []*syntax.File) *Problem {
	gone := maps.Clone(p.broken)
	for _, d := range syntax.Decls(parsed...) {
		for _, name := range d.Names {
			delete(gone, name)
		}
	}
	for _, d := range problems {
		if cause := firstNamed(d.Message, gone); cause != nil {
			return cause
		}
	}
	return nil
}

// record keeps the first reason for which each name was set aside. atFault is
// false if the error is in another declaration.
func (p *partial) record(names []string, why *Problem, atFault bool) {
	for _, name := range names {
		if name != "_" && p.broken[name] == nil {
			p.broken[name], p.atFault[name] = why, atFault
		}
	}
}

// spareStart takes out the variables and init functions that could call a
// stand-in while the package starts, which would cost every task.
func (p *partial) spareStart() {
	parsed := syntax.Parse(p.files...)
	parts := syntax.Parts(parsed...)
	graph := syntax.GraphOf(parts)
	standIns := slices.DeleteFunc(parts, func(part syntax.Part) bool { return !isStandIn(part) })
	for i, f := range parsed {
		var edits []syntax.Edit
		for _, part := range syntax.Parts(f) {
			if len(standIns) == 0 || !part.RunsAtStart() {
				continue
			}
			var keys []string
			for _, use := range part.Uses() {
				if !use.MayBeField && use.Key != "init" {
					keys = append(keys, use.Key)
				}
			}
			reached := graph.Reach(keys...)
			if at := slices.IndexFunc(standIns, func(s syntax.Part) bool { return reached[syntax.KeyOf(s.Names[0])] }); at >= 0 {
				p.record(part.Names, p.Mismatch(standIns[at].Names[0]), false)
				edits = append(edits, part.Remove())
			}
		}
		p.files[i] = f.Apply(edits...)
	}
}
