package markstest

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/checker/grade/internal/marks"
	"hanpan/internal/course"
	"hanpan/internal/source"
)

// Large returns a made-up class in three sections, in which nobody is graded and no two files are alike.
// Each function of a solution that the starter lacks is written anew for each student: see rewrite.
// Every file, even of given code, starts with a comment of their own.
// One started lesson in five has failures, and up to the last quarter are not started.
func Large(c *course.Course, lessons []marks.Assigned, students int) *marks.Results {
	results := &marks.Results{Version: marks.Version, Title: "The whole course", Platform: "canvas", Feedback: marks.FeedbackFull, Lessons: lessons}
	w := newWriter(c, lessons)
	for _, l := range lessons {
		results.MaxPoints += l.Weight
	}
	details := map[string]marks.Detail{}
	for n := range students {
		r := rand.New(rand.NewPCG(1, uint64(n)))
		id := fmt.Sprint(48000 + n)
		detail, points := marks.Detail{Sources: map[string][]source.File{}}, 0.0
		started := len(lessons) - r.IntN(len(lessons)/4+1)
		for i, assigned := range lessons {
			lesson := w.result(r, assigned, i < started)
			detail.Lessons, points = append(detail.Lessons, lesson), points+lesson.Score
			if i < started {
				detail.Sources[assigned.ID] = w.answer(r, assigned.ID)
			}
		}
		details[id] = detail
		results.Students = append(results.Students, marks.Student{
			ID: id, Slug: id, Submission: id, Name: w.phrase(r, 2), Section: fmt.Sprint("Section ", 1+n%3), Aliases: []string{fmt.Sprintf("%07d", 26000+n)},
			Status: marks.Graded, Points: new(marks.Round(points)), MaxPoints: results.MaxPoints, Lessons: marks.WithoutChecks(detail.Lessons),
		})
	}
	results.Detail = func(s marks.Student) (marks.Detail, error) { return details[s.ID], nil }
	return results
}

// writer makes answers out of the course's own statements and words.
type writer struct {
	files             map[string][]template
	statements, words []string
}

// template is a solution's file: its given text, with a body for the student to write after each piece but the last.
type template struct {
	name   string
	given  []string
	bodies []body
}

type body struct{ statements, locals []string }

var word = regexp.MustCompile(`\b[a-z][A-Za-z]*\b`)

func newWriter(c *course.Course, lessons []marks.Assigned) *writer {
	w := &writer{files: map[string][]template{}}
	for _, assigned := range lessons {
		lesson := c.ByID(assigned.ID)
		for _, file := range lesson.Solution() {
			w.files[lesson.ID] = append(w.files[lesson.ID], w.cut(file, lesson.Starter()))
			w.words = append(w.words, word.FindAllString(string(file.Data), -1)...)
		}
	}
	w.words = slices.DeleteFunc(w.words, token.IsKeyword)
	return w
}

func (w *writer) cut(file source.File, starter []source.File) template {
	t, done := template{name: file.Name}, 0
	parsed, _ := parser.ParseFile(token.NewFileSet(), "", file.Data, 0) // a solution compiles
	text := func(n ast.Node) []byte { return file.Data[n.Pos()-1 : n.End()-1] }
	for _, declaration := range parsed.Decls {
		f, ok := declaration.(*ast.FuncDecl)
		if !ok || slices.ContainsFunc(starter, func(s source.File) bool { return bytes.Contains(s.Data, text(f)) }) {
			continue
		}
		var b body
		for _, statement := range f.Body.List {
			b.statements = append(b.statements, string(text(statement)))
		}
		for n := range ast.Preorder(f.Body) {
			if name, ok := n.(*ast.Ident); ok && name.Obj != nil && name.Obj.Pos() == name.Pos() {
				b.locals = append(b.locals, name.Name)
			}
		}
		t.given, t.bodies, done = append(t.given, string(file.Data[done:f.Body.Lbrace])), append(t.bodies, b), int(f.Body.Rbrace)-1
		w.statements = append(w.statements, b.statements...)
	}
	t.given = append(t.given, string(file.Data[done:]))
	return t
}

func (w *writer) answer(r *rand.Rand, lesson string) (files []source.File) {
	for _, t := range w.files[lesson] {
		text := "// " + w.phrase(r, 5) + "\n" + t.given[0]
		for i, b := range t.bodies {
			text += w.rewrite(r, b) + t.given[i+1]
		}
		files = append(files, source.File{Name: t.name, Data: []byte(text)})
	}
	return files
}

// rewrite shuffles a body's statements, swaps one in four for one from anywhere in
// the course, renames half of its variables, and gives one statement in five a comment.
func (w *writer) rewrite(r *rand.Rand, b body) string {
	names := map[string]string{}
	for _, local := range b.locals {
		if r.IntN(2) == 0 {
			names[local] = w.phrase(r, 1)
		}
	}
	text := "\n"
	for _, i := range r.Perm(len(b.statements)) {
		statement := b.statements[i]
		if r.IntN(4) == 0 {
			statement = w.statements[r.IntN(len(w.statements))]
		}
		if r.IntN(5) == 0 {
			text += "\t// " + w.phrase(r, 3+r.IntN(6)) + "\n"
		}
		text += "\t" + word.ReplaceAllStringFunc(statement, func(old string) string { return cmp.Or(names[old], old) }) + "\n"
	}
	return text
}

func (w *writer) phrase(r *rand.Rand, length int) string {
	words := make([]string, length)
	for i := range words {
		words[i] = w.words[r.IntN(len(w.words))]
	}
	return strings.Join(words, " ")
}

func (w *writer) result(r *rand.Rand, assigned marks.Assigned, started bool) marks.Lesson {
	result := checker.LessonResult{ID: assigned.ID, Status: checker.LessonTodo, MaxPoints: len(assigned.Tasks)}
	shaky := r.IntN(5) == 0
	if started {
		result.Status = checker.LessonPass
	}
	for i, title := range assigned.Tasks {
		task := checker.TaskResult{Task: i + 1, Title: title, Passed: started && (!shaky || r.IntN(2) == 0)}
		if task.Passed {
			result.Points++
		} else if started {
			message := fmt.Sprintf("Call(%v)\ngot   %v\nwant  %v", r.Perm(8), r.Perm(8), r.Perm(8))
			result.Status = checker.LessonFail
			result.Checks = append(result.Checks, checker.CheckResult{Task: i + 1, Name: title, Status: checker.Fail, Message: message})
		}
		result.Tasks = append(result.Tasks, task)
	}
	return marks.Lesson{LessonResult: result, Score: marks.Round(assigned.Weight * float64(result.Points) / float64(result.MaxPoints))}
}
