package main

import (
	"bytes"
	"debug/buildinfo"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hanpan/checker"
	"hanpan/checker/grade/handout"
	"hanpan/internal/course"
	"hanpan/internal/lessondir"
	"hanpan/internal/source"
)

// student runs the student edition in a workspace of its own.
type student struct {
	*testing.T
	program, root string
}

func TestStudentEdition(t *testing.T) {
	dir := t.TempDir()
	program := filepath.Join(dir, "hanpan.exe")
	if out, err := exec.Command("go", "build", "-tags", "student", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	story := func(name string, play func(student)) {
		t.Run(name, func(t *testing.T) {
			s := student{t, program, t.TempDir()}
			s.run(0, "init", ".")
			play(s)
		})
	}
	info, err := buildinfo.ReadFile(program)
	if err != nil || strings.Contains(info.String(), "excelize") {
		t.Errorf("the student edition should start without excelize: %v\n%v", err, info)
	}
	story("holds no answers", student.findsNoAnswers)
	story("gives none", student.isRefusedAnswers)
	story("takes the whole course", student.takesTheCourse)
	story("names an unfinished lesson", student.skipsALesson)
	story("installs packs", student.installsPacks)
}

func (s student) run(status int, args ...string) string {
	s.Helper()
	cmd := exec.Command(s.program, args...)
	cmd.Dir = s.root
	var problems bytes.Buffer
	cmd.Stderr = &problems
	out, _ := cmd.Output()
	if cmd.ProcessState.ExitCode() != status {
		s.Fatalf("hanpan %v: %v, want status %d\n%s%s", args, cmd.ProcessState, status, out, &problems)
	}
	if json.Valid(out) {
		return string(out)
	}
	return string(out) + problems.String()
}

func (s student) expect(text string, status int, args ...string) {
	s.Helper()
	if said := strings.Join(strings.Fields(s.run(status, args...)), " "); !strings.Contains(said, text) {
		s.Errorf("hanpan %v does not say %q:\n%s", args, text, said)
	}
}

func (s student) write(id string, files ...source.File) {
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(s.root, course.DirOf(id), f.Name), f.Data, 0o644); err != nil {
			s.Fatal(err)
		}
	}
}

func (s student) isRefusedAnswers() {
	s.expect("Ask your instructor about 03-pairs", 2, "solution", "3")
	s.expect("holds no solutions", 2, "init", "answers", "--solved")
	for _, command := range []string{"grade", "verify", "sample-class", "export", "new", "pack"} {
		s.expect("student edition", 2, command)
	}
	s.expect("Nothing needs mending", 0, "doctor")
}

func (s student) takesTheCourse() {
	for _, l := range testCourse.Lessons() {
		s.write(l.ID, l.Solution()...)
	}
	s.run(0, "check", "--all")
	s.expect("built on your own 12-cards", 0, "check", "13")
}

func (s student) skipsALesson() {
	pairs := testCourse.ByID("03-pairs")
	s.write(pairs.ID, pairs.Solution()...)
	s.expect("Finish that first: hanpan check 02-compare", 1, "check", "3")
	s.expect("03-pairs rests on earlier work of yours that does not pass yet", 0, "submit")

	// A right answer counts though it was never checked.
	s.write("02-compare", testCourse.ByID("02-compare").Solution()...)
	check := func(status int) checker.LessonResult {
		var report struct{ Lessons []checker.LessonResult }
		if err := json.Unmarshal([]byte(s.run(status, "check", "3", "--json")), &report); err != nil {
			s.Fatal(err)
		}
		return report.Lessons[0]
	}
	if r := check(0); r.Unfinished != nil {
		s.Errorf("still unfinished: %v", r.Unfinished)
	}
	noPairs := strings.NewReplacer("IsPair(a, b) && !IsPair(c, d)", "false", "!IsPair(a, b) && IsPair(c, d)", "false")
	s.write(pairs.ID, source.File{Name: "pairs.go", Data: []byte(noPairs.Replace(string(pairs.Solution()[0].Data)))})
	if m := check(1).Tasks[1].Mistake; m == nil || m.ID != "sums-only" {
		s.Errorf("the mistake is %v, want sums-only", m)
	}
}

func (s student) installsPacks() {
	dir := s.TempDir()
	lesson, out := filepath.Join(dir, "50-dice"), filepath.Join(dir, "week.hanpan")
	_, err := lessondir.Create(testCourse, lesson, "")
	if err == nil {
		_, err = handout.Write(s.Context(), handout.Options{Dirs: []string{lesson}, Solutions: []string{"1-2"}, Out: out})
	}
	if err != nil {
		s.Fatal(err)
	}
	s.write("03-pairs", testCourse.ByID("03-pairs").Solution()...)
	s.run(0, "update", out)
	s.expect("built on the released solution of 02-compare", 0, "check", "3")
	s.expect("return a + b", 0, "solution", "1")
	s.expect("Ask your instructor about 03-pairs", 2, "solution", "3")
	s.expect("Score(3, 5) got 0 want 8", 1, "check", "50")
	s.expect("has not been released", 2, "solution", "50")

	s.expect("With the mistake", 0, "demo", "1", "--plain")
	s.expect("The solution of lesson 3 has not been released to you", 0, "demo", "3", "--plain")
	s.expect("has not been released to you", 2, "demo", "3", "IsPair(4, 4)", "--plain")
	if shown := s.run(0, "demo", "9", "--plain"); strings.Contains(shown, "len(deck)-i") || !strings.Contains(shown, "Fisher-Yates: bias") {
		s.Errorf("the demo of a lesson that is not released should have its picture and not its code:\n%s", shown)
	}
}

// findsNoAnswers looks in the program for the lines of answers that nothing handed out has.
func (s student) findsNoAnswers() {
	program, err := os.ReadFile(s.program)
	if err != nil {
		s.Fatal(err)
	}
	var handedOut []byte
	walkFiles(s.T, s.root, func(_ string, data []byte) { handedOut = append(handedOut, data...) })
	// Drills are shown to every student, though they are not in the workspace.
	for _, l := range testCourse.Lessons() {
		drills, _ := os.ReadFile(filepath.Join(l.Dir(), "drills.toml")) // a project has none
		handedOut = append(handedOut, drills...)
	}
	handedOut = bytes.ReplaceAll(handedOut, []byte(course.LessonsPath), []byte(course.SolutionsPath))
	// Source in a program keeps its line breaks.
	held := map[string]bool{}
	for line := range bytes.Lines(program) {
		held[string(bytes.TrimSpace(line))] = true
	}
	sought := 0
	walkFiles(s.T, ".", func(path string, data []byte) {
		if !isAnswer(filepath.ToSlash(path)) {
			return
		}
		for _, line := range bodyLines(s.T, data) {
			if sought++; held[line] && !bytes.Contains(handedOut, []byte(line)) {
				s.Errorf("%s: the student edition holds %q", path, line)
			}
		}
	})
	if sought < 1000 {
		s.Errorf("only %d lines were sought", sought)
	}
}

func isAnswer(path string) bool {
	hidden := strings.HasPrefix(path, "checker/internal/hidden/") && strings.Contains(path, "/testdata/")
	return course.IsCode(path) && (hidden || strings.HasPrefix(path, "solutions/") || strings.Contains(path, "/papers/"))
}

// bodyLines returns the lines of a file's functions that are long enough to give something away.
func bodyLines(t *testing.T, code []byte) (lines []string) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", code, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Body != nil {
			for line := range strings.Lines(string(code[fset.Position(f.Body.Lbrace).Offset:fset.Position(f.End()).Offset])) {
				if line = strings.TrimSpace(line); len(line) >= 20 {
					lines = append(lines, line)
				}
			}
		}
	}
	return lines
}

func walkFiles(t *testing.T, root string, visit func(path string, data []byte)) {
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if entry != nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := os.ReadFile(path)
		visit(path, data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
