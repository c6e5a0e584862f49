package build

import (
	"bytes"
	"cmp"
	"context"
	"go/token"
	"slices"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// compileBorrowing compiles the lesson with the solution's declarations of
// Unit.Borrow in place of the student's. They call the student's others.
func (u *Built) compileBorrowing(ctx context.Context) error {
	failed := &Problem{Message: lang.Text("{dir} cannot be built together with the solution.", u.Lesson.Dir())}
	p, ok := u.salvage(nil)
	if !ok {
		return failed
	}
	for i, f := range syntax.Parse(p.files...) {
		var edits []syntax.Edit
		for _, part := range syntax.Parts(f) {
			if u.borrows(part) {
				edits = append(edits, part.Remove())
			}
		}
		p.files[i] = f.Apply(edits...)
	}
	p.files = append(p.files, u.borrowedFiles()...)
	if ok, err := p.compile(ctx, nil); !ok {
		return cmp.Or(err, error(failed))
	}
	return nil
}

func (u *Built) borrows(part syntax.Part) bool {
	return slices.ContainsFunc(part.Names, func(name string) bool { return slices.Contains(u.Borrow, name) })
}

// borrowedFiles returns the solution, cut down to what is borrowed and to its
// helpers. Those get names that the student's code neither declares nor calls.
func (u *Built) borrowedFiles() []source.File {
	suffix := "_solution"
	for slices.ContainsFunc(u.Files, func(f source.File) bool { return bytes.Contains(f.Data, []byte(suffix)) }) {
		suffix += "_"
	}
	given := map[string]bool{}
	for _, d := range syntax.Decls(syntax.Parse(u.Lesson.Starter()...)...) {
		for _, name := range d.Names {
			given[name] = true
		}
	}
	isHelper := func(part syntax.Part) bool { return !given[part.Names[0]] && part.Names[0] != "init" }

	solution := syntax.Parse(u.Lesson.Solution()...)
	renamed := map[string]token.Token{}
	for _, part := range syntax.Parts(solution...) {
		for _, name := range part.Names {
			// The methods of a helper type cannot clash, and an interface may ask for their names.
			receiver, _, isMethod := strings.Cut(name, ".")
			if isHelper(part) && name != "_" && (!isMethod || given[receiver]) {
				renamed[syntax.KeyOf(name)] = part.Keyword()
			}
		}
	}

	var files []source.File
	for _, f := range solution {
		var edits []syntax.Edit
		for _, part := range syntax.Parts(f) {
			if !isHelper(part) && !u.borrows(part) {
				edits = append(edits, part.Remove())
				continue
			}
			for _, use := range part.Uses() {
				if keyword, ok := renamed[use.Key]; ok && (!use.MayBeField || keyword == token.CONST) {
					edits = append(edits, syntax.Replace(use.Ident, use.Name+suffix))
				}
			}
		}
		files = append(files, f.Apply(edits...))
	}
	return files
}
