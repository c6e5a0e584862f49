package verify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	"hanpan/internal/source"
	"hanpan/internal/workspace"
)

// checkVisibleTests runs go test in a workspace, as a student would: on the
// solution, on the starter, and on the examples that are tests.
func (p *proof) checkVisibleTests(ctx context.Context, examples []example) {
	l := p.lesson
	if len(l.VisibleTests())+len(examples) == 0 {
		return
	}
	starter := slices.Concat(l.Starter(), l.VisibleTests())
	for i, f := range starter {
		starter[i].Data = bytes.ReplaceAll(f.Data, []byte(`"`+course.LessonsPath+l.ID+`"`), []byte(`"hanpan/starter"`))
	}
	extra := map[string][]source.File{}
	if l.Kind != course.Design {
		extra["starter"] = starter
	}
	for _, e := range examples {
		extra[e.folder()] = []source.File{{Name: "example_test.go", Data: e.file.Data}}
	}
	runs, err := p.goTest(ctx, extra)
	if err != nil {
		p.problem("go test: %v", err)
		return
	}
	if run := runs["hanpan/"+l.Dir()]; !run.passed && len(l.VisibleTests()) > 0 {
		p.problem("the visible tests fail on the solution:\n%s", run.output)
	}
	if run := runs["hanpan/starter"]; strings.Contains(run.output, "[build failed]") || strings.Contains(run.output, "\npanic: ") {
		p.convention("the visible tests must only fail on the starter, but:\n%s", run.output)
	}
	for _, e := range examples {
		if run := runs["hanpan/"+e.folder()]; !run.passed {
			p.problem("%s:%d: the example fails under go test:\n%s", e.page, e.line, run.output)
		}
	}
}

func (e example) folder() string {
	_, tag := lang.OriginalOf(e.page)
	return fmt.Sprint("line", e.line, tag)
}

type testRun struct {
	passed bool
	output string
}

// goTest tests the lesson in a solved workspace, with extra folders, and returns the runs by package.
func (p *proof) goTest(ctx context.Context, extra map[string][]source.File) (map[string]testRun, error) {
	// The same folder each time lets Go's cache serve a second run.
	root := filepath.Join(p.runner.Builder.Go.Dir("tmp"), "verify-"+p.lesson.ID)
	if err := os.Mkdir(root, 0o700); err != nil {
		if root, err = p.runner.Builder.Go.TempDir(); err != nil {
			return nil, err
		}
	}
	defer os.RemoveAll(root)
	if err := workspace.Init(p.lesson.Course, root, true); err != nil {
		return nil, err
	}
	args := []string{"test", "-json", "-timeout=2m", "./" + p.lesson.Dir()}
	for dir, files := range extra {
		args = append(args, "./"+dir)
		err := os.Mkdir(filepath.Join(root, dir), 0o700)
		for _, f := range files {
			err = errors.Join(err, os.WriteFile(filepath.Join(root, dir, f.Name), f.Data, 0o600))
		}
		if err != nil {
			return nil, err
		}
	}
	// The user's own settings hold here, as go-cmp must come from their module cache.
	cmd := exec.CommandContext(ctx, p.runner.Builder.Go.Path, args...)
	var problems bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = root, append(os.Environ(), "GOWORK=off"), &problems
	output, err := cmd.Output()
	if len(output) == 0 {
		return nil, fmt.Errorf("%w\n%s", err, &problems)
	}

	runs := map[string]testRun{}
	for line := range bytes.Lines(output) {
		var event struct{ Action, Package, ImportPath, Test, Output string }
		_ = json.Unmarshal(line, &event) // a line that is not an event adds nothing
		name, _, _ := strings.Cut(event.Package+event.ImportPath, " ")
		name = strings.TrimSuffix(name, "_test")
		run := runs[name]
		if isNews := !strings.HasPrefix(event.Output, "=== ") && !strings.Contains(event.Output, "--- PASS"); isNews {
			run.output += event.Output
		}
		run.passed = run.passed || event.Action == "pass" && event.Test == ""
		runs[name] = run
	}
	return runs, nil
}
