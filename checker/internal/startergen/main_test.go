package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"hanpan/internal/builtin"
)

func TestStartersAreUpToDate(t *testing.T) {
	for _, l := range builtin.Course().Lessons() {
		changes, err := changesOf(l)
		if err != nil {
			t.Error(err)
		}
		for _, f := range changes {
			t.Errorf("the given code in %s/%s is not the solution's. Edit it in solutions/%s, and run: go generate ./lessons", l.Dir(), f.Name, l.ID)
		}
	}
}

type folder map[string]string

const (
	task     = "\n// Sum adds.\nfunc Sum() int {\n\t// TODO(task 1): add.\n\treturn 0\n}\n"
	answer   = "\n// Sum adds two numbers.\nfunc Sum() int { return 1 + helper() }\n\nfunc helper() int { return 2 }\n"
	clause   = "package sum\n"
	givenTop = "// Given: a game.\n\npackage sum\n"
)

func TestGenerate(t *testing.T) {
	for _, test := range []struct {
		why                     string
		starter, solution, want folder
		// problem is a part of the error, after which the starter is as it was.
		problem string
	}{{
		why:      "a given file is copied, and imports the student's lessons",
		starter:  folder{"game.go": givenTop},
		solution: folder{"game.go": givenTop + `import _ "hanpan/solutions/00-hello"`},
		want:     folder{"game.go": givenTop + `import _ "hanpan/lessons/00-hello"`},
	}, {
		why:      "a given file that is renamed leaves no old one, and other files stay with the solution",
		starter:  folder{"old.go": givenTop},
		solution: folder{"new.go": givenTop, "answer.go": clause + answer, "sum_test.go": givenTop},
		want:     folder{"new.go": givenTop},
	}, {
		why:      "given declarations grow and shrink around a task, whose answer stays out",
		starter:  folder{"sum.go": clause + "\n// Old,\n// and long.\nconst Limit = 20\n" + task + "\nconst (\n\tB = iota\n)\n"},
		solution: folder{"sum.go": clause + "\n// New.\nconst Limit = 21\n" + answer + "\nconst (\n\tA = iota\n\tB\n)\n"},
		want:     folder{"sum.go": clause + "\n// New.\nconst Limit = 21\n" + task + "\nconst (\n\tA = iota\n\tB\n)\n"},
	}, {
		why:      "a declaration that the solution lacks is not dropped unasked",
		starter:  folder{"sum.go": clause + "\nconst Limit = 20\n"},
		solution: folder{"sum.go": clause + "\nconst Most = 20\n"},
		problem:  "lessons/01-sum/sum.go:3: Limit has no TODO",
	}, {
		why:      "tasks are never overwritten with their answers",
		starter:  folder{"sum.go": clause + task},
		solution: folder{"sum.go": givenTop + answer},
		problem:  "would overwrite the tasks",
	}, {
		why:      "a solution that does not parse is not copied",
		starter:  folder{"game.go": givenTop},
		solution: folder{"game.go": givenTop + "func {"},
		problem:  "solutions/01-sum/game.go:4",
	}} {
		t.Run(test.why, func(t *testing.T) {
			lessons := test.starter.write(t, "lesson.toml")
			err := generate(lessons, test.solution.write(t))
			if test.problem != "" {
				test.want = test.starter
			}
			if (err != nil) != (test.problem != "") || err != nil && !strings.Contains(err.Error(), test.problem) {
				t.Errorf("the error is %v, want %q", err, test.problem)
			}
			got := folder{}
			paths, _ := filepath.Glob(filepath.Join(lessons, "01-sum", "*.go"))
			for _, path := range paths {
				data, _ := os.ReadFile(path)
				got[filepath.Base(path)] = string(data)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("the starter (-want +got):\n%s", diff)
			}
		})
	}
}

// write returns a new folder that holds the files, and some empty ones, as lesson 01-sum.
func (f folder) write(t *testing.T, empty ...string) string {
	files := fstest.MapFS{}
	for name, text := range f {
		files["01-sum/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, name := range empty {
		files["01-sum/"+name] = &fstest.MapFile{}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}
