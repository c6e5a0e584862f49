package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hanpan/internal/builtin"
	"hanpan/internal/workspace"
)

var testCourse = builtin.Course()

// watched is a new course, in which hanpan watch can be run on lesson 3.
type watched struct {
	testing.TB
	dir  string
	keys io.Writer
	out  *bufio.Scanner
}

func newWatched(t testing.TB) *watched {
	w := &watched{TB: t, dir: t.TempDir()}
	w.check(workspace.Init(testCourse, w.dir, false))
	return w
}

func (w *watched) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *watched) start() {
	cmd := exec.Command("hanpan", "-C", w.dir, "watch", "3")
	keys, err := cmd.StdinPipe()
	w.check(err)
	out, err := cmd.StdoutPipe()
	w.check(err)
	w.check(cmd.Start())
	hung := time.AfterFunc(5*time.Minute, func() { _ = cmd.Process.Kill() })
	w.keys, w.out = keys, bufio.NewScanner(out)
	w.Cleanup(func() {
		fmt.Fprintln(keys, "q")
		_, _ = io.Copy(io.Discard, out)
		w.check(cmd.Wait())
		hung.Stop()
	})
	w.await("0 of 3 tasks")
}

func (w *watched) await(text string) {
	w.Helper()
	for w.out.Scan() {
		if strings.Contains(w.out.Text(), text) {
			return
		}
	}
	w.Fatalf("watch ended without saying %q", text)
}

// save writes the solution, with more after it.
func (w *watched) save(more string) {
	l := testCourse.ByID("03-pairs")
	w.check(os.WriteFile(filepath.Join(w.dir, l.Dir(), l.WorkFile()), append(l.Solution()[0].Data, more...), 0o644))
}

func TestPlainWatchFollowsSaves(t *testing.T) {
	w := newWatched(t)
	w.start()
	w.save("oops")
	w.await("pairs.go:")
	fmt.Fprintln(w.keys, "h")
	w.await("Mend that first")
	w.save("")
	w.await("Passed!")
	fmt.Fprintln(w.keys, "n")
	w.await("03b-arrays")
}

// BenchmarkSaveToVerdict times a save of code that is new to every cache, up to
// the verdict's first line. Check and watch take turns, and each figure is a median.
func BenchmarkSaveToVerdict(b *testing.B) {
	checked, watching := newWatched(b), newWatched(b)
	watching.start()
	millis := map[string][]float64{}
	measure := func(unit string, w *watched, afterSave func()) {
		time.Sleep(100 * time.Millisecond) // for the other's advice to end
		started := time.Now()
		w.save(fmt.Sprintf("\nconst Saved = %d\n", started.UnixNano()))
		afterSave()
		w.await("3 of 3 tasks")
		millis[unit] = append(millis[unit], time.Since(started).Seconds()*1000)
	}
	for b.Loop() {
		measure("watch-ms", watching, func() {})
		cmd := exec.Command("hanpan", "-C", checked.dir, "check", "3")
		out, err := cmd.StdoutPipe()
		checked.check(err)
		checked.out = bufio.NewScanner(out)
		measure("check-ms", checked, func() { checked.check(cmd.Start()) })
		_, _ = io.Copy(io.Discard, out)
		checked.check(cmd.Wait())
	}
	b.ReportMetric(0, "ns/op")
	for unit, samples := range millis {
		b.ReportMetric(slices.Sorted(slices.Values(samples))[len(samples)/2], unit)
	}
}
