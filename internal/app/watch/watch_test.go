package watch

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanpan/checker"
	"hanpan/internal/app/verdict"
	"hanpan/internal/builtin"
	"hanpan/internal/workspace"
)

var testCourse = builtin.Course()

type fixture struct {
	*Watcher
	t        *testing.T
	file     string
	solution []byte
}

func startWatching(t *testing.T, o Options) *fixture {
	w, l := &workspace.Workspace{Course: testCourse, Root: t.TempDir()}, testCourse.ByID("01-sum")
	s := &fixture{t: t, file: filepath.Join(w.Dir(l.ID), "sum.go"), solution: l.Solution()[0].Data}
	s.save(l.Starter()[0].Data)
	s.Watcher = Start(w, l, o)
	t.Cleanup(s.Close)
	if first := s.verdict(); first.Result.Status != checker.LessonTodo {
		t.Fatalf("the starter is %s", first.Result.Status)
	}
	return s
}

func (s *fixture) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *fixture) save(data []byte) {
	s.check(os.MkdirAll(filepath.Dir(s.file), 0o755))
	s.check(os.WriteFile(s.file, data, 0o644))
}

func (s *fixture) until(reached func(State) bool) State {
	s.t.Helper()
	for hung := time.After(5 * time.Minute); ; {
		select {
		case state := <-s.States():
			if s.check(state.Err); reached(state) {
				return state
			}
		case <-hung:
			s.t.Fatal("the state was never reached")
		}
	}
}

func (s *fixture) verdict() State { return s.until(func(state State) bool { return !state.Checking }) }

func (s *fixture) failure(status checker.CheckStatus) State {
	return s.until(func(state State) bool {
		failure := verdict.FirstFailure(*state.Result)
		return !state.Checking && failure != nil && failure.Status == status
	})
}

func TestEveryWayToSaveIsNoticed(t *testing.T) {
	for name, options := range map[string]Options{"events": {}, "no events": {NoEvents: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startWatching(t, options)
			s.save(s.solution)
			s.until(State.Passed)

			// By rename, with the size and the time as they were.
			info, err := os.Stat(s.file)
			s.check(err)
			s.check(os.WriteFile(s.file+".tmp", bytes.Replace(s.solution, []byte("return a + b"), []byte("return a - b"), 1), 0o644))
			s.check(os.Chtimes(s.file+".tmp", info.ModTime(), info.ModTime()))
			s.check(os.Rename(s.file+".tmp", s.file))
			s.failure(checker.Fail)

			// As Vim does.
			s.check(os.Rename(s.file, s.file+"~"))
			s.save(s.solution)
			s.until(State.Passed)

			s.check(os.RemoveAll(filepath.Dir(s.file)))
			s.failure(checker.Build)
			s.save(s.solution)
			s.until(State.Passed)

			s.Close()
			if got := s.workspace.Standing(s.workspace.Progress(), "01-sum").Status; got != checker.LessonPass {
				t.Errorf("the pass is remembered as %s", got)
			}
		})
	}
}

func TestASaveCancelsTheCheck(t *testing.T) {
	// With this limit, only cancelling ends the endless loop.
	s := startWatching(t, Options{Checker: checker.Options{Limits: checker.Limits{CPU: time.Hour}}})
	s.save(bytes.Replace(s.solution, []byte("return a + b"), []byte("for {}"), 1))
	s.until(func(state State) bool { return state.Checking })
	s.save(s.solution)
	if state := s.verdict(); !state.Passed() || state.Verdicts != 2 {
		t.Errorf("verdict %d is %s, want a pass as the second", state.Verdicts, state.Result.Status)
	}
}

func TestOtherFilesStartNoCheck(t *testing.T) {
	s := startWatching(t, Options{})
	for _, ending := range []string{"~", ".swp"} {
		s.check(os.WriteFile(s.file+ending, []byte("litter"), 0o644))
	}
	idle := &session{Watcher: s.Watcher, state: State{Lesson: testCourse.ByID("01-sum")}, work: checker.Work{"01-sum": testCourse.ByID("01-sum").Starter()}}
	if idle.look(t.Context()) {
		t.Error("an editor's own files count as a save")
	}
}

func TestAnEmptiedFileGetsTimeToBeFilled(t *testing.T) {
	before := []checker.File{{Name: "sum.go", Data: []byte("package sum")}}
	for name, c := range map[string]struct {
		after []checker.File
		want  bool
	}{
		"moved away": {nil, true},
		"emptied":    {[]checker.File{{Name: "sum.go"}}, true},
		"edited":     {[]checker.File{{Name: "sum.go", Data: []byte("p")}}, false},
	} {
		if got := lostAFile(before, c.after); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTheEditorOpensWhereTheWorkIs(t *testing.T) {
	w, l := &workspace.Workspace{Course: testCourse, Root: t.TempDir()}, testCourse.ByID("01-sum")
	s := &fixture{t: t, file: filepath.Join(w.Dir(l.ID), "sum.go")}
	s.save([]byte("package sum\n\n// TODO(task 1)\nfunc Lead(a, b, c, d int) int {\n"))
	for why, c := range map[string]struct {
		failure checker.CheckResult
		line    int
	}{
		"an error's own line":        {checker.CheckResult{Task: 1, File: "lessons/01-sum/sum.go", Line: 9}, 9},
		"the task's mark":            {checker.CheckResult{Task: 1}, 3},
		"its function, with no mark": {checker.CheckResult{Task: 3}, 4},
		"the top, with neither":      {checker.CheckResult{Task: 2}, 1},
	} {
		file, line := place(w, State{Lesson: l, Result: &checker.LessonResult{Checks: []checker.CheckResult{c.failure}}})
		if file != s.file || line != c.line {
			t.Errorf("%s: got %s:%d, want line %d", why, file, line, c.line)
		}
	}
}

func TestEditorCommands(t *testing.T) {
	for command, want := range map[string]string{
		"vim":                       "vim|+7|a.go",
		"code --wait":               "code|--wait|--goto|a.go:7",
		`"/my tools/Notepad++.exe"`: "/my tools/Notepad++.exe|-n7|a.go",
		"unheard-of -x":             "unheard-of|-x|a.go",
	} {
		editor := Editor{splitCommand(command)}
		args, _ := editor.arguments("a.go", 7)
		if got := strings.Join(append(editor.Command, args...), "|"); got != want {
			t.Errorf("%s: got %s, want %s", command, got, want)
		}
	}
}
