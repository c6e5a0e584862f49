package build

import (
	"fmt"
	"go/token"
	"path"
	"slices"
	"strings"

	"hanpan/checker/internal/explain"
	"hanpan/checker/internal/hidden"
	"hanpan/checker/internal/toolchain"
	"hanpan/checker/internal/wire"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/result"
	"hanpan/internal/source"
	"hanpan/internal/syntax"
)

// explain words one compile error. The others often follow from it.
func (u *Built) explain(l *course.Lesson, written []source.File, problems []toolchain.Diagnostic) *Problem {
	said := make([]string, len(problems))
	for i, d := range problems {
		said[i] = d.Message
	}
	d := problems[explain.Foremost(said)]
	for asWritten, compiled := range u.resolved {
		d.Message = strings.ReplaceAll(d.Message, compiled, asWritten)
	}
	if d.File < 0 || d.File >= len(written) {
		if mismatches := u.mismatches(); len(mismatches) > 0 && d.File >= 0 {
			return describeMismatch(l, mismatches[0])
		}
		return &Problem{Message: lang.Text("{folder} cannot be built: {goSaid}", l.Dir(), d.Message), GoSaid: d.Message}
	}
	if l == u.Lesson {
		if problem := u.wrongImport(d.Message); problem != nil {
			return problem
		}
	}
	at := placeIn(l, written[d.File], d.Line)
	at.Column, at.Declaring = d.Column, func(name string) string { return declaring(l, written[d.File], name) }
	message := explain.CompileError(at, d.Message)
	if len(problems) > 1 {
		message += "\n\n" + lang.Text("Go found more than this. Mend this one first: others often follow from it.")
	}
	problem := &Problem{Message: message, File: at.File, Line: at.Line, GoSaid: d.Message, MayBeText: explain.MayBeText(at, d.Message)}
	if id, text := explain.CompileCause(at, d.Message); id != "" && l == u.Lesson {
		problem.Cause = &result.Cause{ID: id, Text: text, File: at.File, Line: at.Line}
	}
	return problem
}

func (p *Problem) Error() string { return p.Message }

func placeIn(l *course.Lesson, f source.File, line int) explain.Place {
	return explain.Place{File: l.Dir() + "/" + f.Name, Line: line, Source: f.Data, Lessons: l.Course.IDs()}
}

func problemAt(at explain.Place, what, advice lang.Message) *Problem {
	return &Problem{Message: fmt.Sprintf("%s:%d: %s\n\n%s\n\n%s", at.File, at.Line, what, explain.Excerpt(at), advice), File: at.File, Line: at.Line}
}

// Locate returns the student's line that a frame of a stack trace means.
func (u *Built) Locate(frame wire.Frame) (explain.Place, bool) {
	dir := path.Dir(frame.File)
	files, i := u.sources[dir], toolchain.FileIndex(frame.File)
	if i < 0 || i >= len(files) {
		return explain.Place{}, false
	}
	l := u.Lesson.Course.ByID(path.Base(dir))
	at := placeIn(l, files[i], frame.Line)
	if u.isGiven(l, files[i], frame.Line) {
		at.Owner = explain.Given
	}
	return at, true
}

// isGiven reports whether a line is in a declaration that came with the lesson, and is as it came.
func (u *Built) isGiven(l *course.Lesson, f source.File, line int) bool {
	key := l.ID + "/" + f.Name
	given, known := u.given.Load(key)
	if !known {
		asInStarter := syntax.AsIn(l.Starter())
		given = slices.DeleteFunc(syntax.Decls(syntax.Parse(f)...), func(d syntax.Decl) bool {
			_, isGiven := asInStarter(d)
			return !isGiven
		})
		u.given.Store(key, given)
	}
	return slices.ContainsFunc(given.([]syntax.Decl), func(d syntax.Decl) bool { return d.File.Holds(d.Node, line) })
}

// declaring returns the earlier lesson that exports a name: one that f imports, or else the latest.
func declaring(l *course.Lesson, f source.File, name string) string {
	if !token.IsExported(name) || slices.ContainsFunc(syntax.Decls(syntax.Parse(hidden.API(l)...)...), func(d syntax.Decl) bool { return slices.Contains(d.Names, name) }) {
		return ""
	}
	for _, id := range slices.Backward(slices.Concat(l.Course.IDs(), l.Course.ImportedBy(f))) {
		if other := l.Course.ByID(id); l.Follows(id) {
			for _, d := range syntax.Decls(syntax.Parse(hidden.API(other)...)...) {
				if slices.Contains(d.Names, name) {
					return id
				}
			}
		}
	}
	return ""
}
