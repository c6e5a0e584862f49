package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hanpan/checker"
	"hanpan/internal/builtin"
	"hanpan/internal/course"
	"hanpan/internal/source"
	"hanpan/internal/workspace"
)

var (
	testCourse = builtin.Course()
	benchTags  = flag.String("edition", "", "benchmark the edition with this build `tag`, such as student")
)

// BenchmarkCheck times the real commands after a saved edit, in turn: hanpan
// check against go test, and on a compile error against go build. Each figure
// is a median. See docs/performance.md.
func BenchmarkCheck(b *testing.B) {
	root := filepath.Join(b.TempDir(), "course")
	hanpan := filepath.Join(b.TempDir(), "hanpan.exe")
	if out, err := exec.Command("go", "build", "-tags", *benchTags, "-o", hanpan, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	if err := workspace.Init(testCourse, root, true); err != nil {
		b.Fatal(err)
	}

	overall := samples{}
	for _, l := range testCourse.Lessons() {
		b.Run(l.ID, func(b *testing.B) {
			e := editor{b, root, filepath.Join(root, l.Dir(), l.WorkFile())}
			dir := "./" + l.Dir()
			const sound, broken = "\nvar edit = %d\n\nfunc init() { edit++ }\n", "\nfunc edit() string { return %d }\n"
			right, wrong := edit{fileOf(l.Solution(), l), sound, 0}, edit{fileOf(l.Starter(), l), sound, 1}
			refused := edit{right.file, broken, 1}
			measure := func(s samples) {
				s.add("pass-ms", e.run(right, hanpan, "check", l.ID).toExit)
				if course.IsLettered(l.ID) {
					return // some have no visible test that the starter fails
				}
				s.add("gopass-ms", e.run(right, "go", "test", dir).toExit)
				s.add("fail-ms", e.run(wrong, hanpan, "check", l.ID).toExit)
				s.add("gofail-ms", e.run(wrong, "go", "test", dir).toExit)
				// The error is shown at once, and the tasks that do compile are tried after that.
				withError := e.run(refused, hanpan, "check", l.ID)
				s.add("error-ms", withError.toOutput)
				s.add("errorexit-ms", withError.toExit)
				s.add("goerror-ms", e.run(refused, "go", "build", "-o", os.DevNull, dir).toOutput)
				var report struct{ Lessons []checker.LessonResult }
				if err := json.Unmarshal(e.run(right, hanpan, "check", l.ID, "--json").output, &report); err != nil {
					b.Fatal(err)
				}
				s.add("build-ms", report.Lessons[0].BuildMillis)
				s.add("test-ms", report.Lessons[0].TestMillis)
			}
			measure(samples{}) // warms both caches
			s := samples{}
			for b.Loop() {
				measure(s)
			}
			for _, kind := range []string{"pass", "fail", "error"} {
				if !course.IsLettered(l.ID) {
					s.add(kind+"-x", s.median("go"+kind+"-ms")/s.median(kind+"-ms"))
				}
			}
			s.report(b)
			for unit := range s {
				if !course.IsLettered(l.ID) {
					overall.add(unit, s.median(unit))
				}
			}
		})
	}
	b.Run("median-lesson", overall.report)
}

type samples map[string][]float64

func (s samples) add(unit string, value float64) { s[unit] = append(s[unit], value) }

func (s samples) median(unit string) float64 {
	return slices.Sorted(slices.Values(s[unit]))[len(s[unit])/2]
}

func (s samples) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit := range s {
		b.ReportMetric(s.median(unit), unit)
	}
}

func fileOf(files []source.File, l *course.Lesson) []byte {
	return files[slices.IndexFunc(files, func(f source.File) bool { return f.Name == l.WorkFile() })].Data
}

// edit is a version of a lesson's file, and the exit status that it should give.
type edit struct {
	file []byte
	// ending takes a number, which makes the file one that no cache has seen.
	ending string
	status int
}

// editor runs commands on a file while it holds an edit.
type editor struct {
	b          *testing.B
	root, file string
}

// timing is what a command printed, and the milliseconds to its first byte and to its exit.
type timing struct {
	output           []byte
	toOutput, toExit float64
	started          time.Time
}

func (t *timing) Write(p []byte) (int, error) {
	if t.output == nil {
		t.toOutput = time.Since(t.started).Seconds() * 1000
	}
	t.output = append(t.output, p...)
	return len(p), nil
}

func (e editor) run(edit edit, command ...string) *timing {
	original, err := os.ReadFile(e.file)
	if err == nil {
		err = os.WriteFile(e.file, fmt.Appendf(slices.Clone(edit.file), edit.ending, time.Now().UnixMicro()), 0o644)
	}
	if err != nil {
		e.b.Fatal(err)
	}
	cmd, t := exec.Command(command[0], command[1:]...), &timing{started: time.Now()}
	cmd.Dir, cmd.Stdout, cmd.Stderr = e.root, t, t
	err = cmd.Run()
	t.toExit = time.Since(t.started).Seconds() * 1000
	if cmd.ProcessState.ExitCode() != edit.status {
		e.b.Fatalf("%v: %v\n%s", command, err, t.output)
	}
	if err := os.WriteFile(e.file, original, 0o644); err != nil {
		e.b.Fatal(err)
	}
	return t
}
