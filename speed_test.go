package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hanpan/checker"
	"hanpan/internal/course"
	"hanpan/internal/workspace"
)

// BenchmarkCheck times the real commands from a saved edit to their exit, in
// turn: hanpan check against go test, and on a compile error against go build.
// Each figure is a median. See docs/performance.md.
func BenchmarkCheck(b *testing.B) {
	root := filepath.Join(b.TempDir(), "course")
	hanpan := filepath.Join(b.TempDir(), "hanpan.exe")
	if out, err := exec.Command("go", "build", "-o", hanpan, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	if err := workspace.Init(root, true); err != nil {
		b.Fatal(err)
	}

	overall := samples{}
	for _, l := range course.Lessons() {
		b.Run(l.ID, func(b *testing.B) {
			e := editor{b, root, filepath.Join(root, l.Dir(), l.WorkFile())}
			dir := "./" + l.Dir()
			const right, broken = "\nvar edit = %d\n\nfunc init() { edit++ }\n", "\nfunc edit() string { return %d }\n"
			measure := func(s samples) {
				s.add("check-ms", e.time(right, 0, hanpan, "check", l.ID))
				s.add("gotest-ms", e.time(right, 0, "go", "test", dir))
				s.add("error-ms", e.time(broken, 1, hanpan, "check", l.ID))
				s.add("gobuild-ms", e.time(broken, 1, "go", "build", "-o", os.DevNull, dir))
				var report struct{ Lessons []checker.LessonResult }
				if err := json.Unmarshal(e.run(right, 0, hanpan, "check", l.ID, "--json"), &report); err != nil {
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
			s.add("check-x", s.median("gotest-ms")/s.median("check-ms"))
			s.add("error-x", s.median("gobuild-ms")/s.median("error-ms"))
			s.report(b)
			for unit := range s {
				overall.add(unit, s.median(unit))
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

// editor runs commands on a file with an edit that no cache has seen.
type editor struct {
	b          *testing.B
	root, file string
}

func (e editor) time(edit string, status int, command ...string) (millis float64) {
	started := time.Now()
	e.run(edit, status, command...)
	return time.Since(started).Seconds() * 1000
}

func (e editor) run(edit string, status int, command ...string) []byte {
	original, err := os.ReadFile(e.file)
	if err == nil {
		err = os.WriteFile(e.file, fmt.Appendf(slices.Clone(original), edit, time.Now().UnixMicro()), 0o644)
	}
	if err != nil {
		e.b.Fatal(err)
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = e.root
	out, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != status {
		e.b.Fatalf("%v: %v\n%s", command, err, out)
	}
	if err := os.WriteFile(e.file, original, 0o644); err != nil {
		e.b.Fatal(err)
	}
	return out
}
