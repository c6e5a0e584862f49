package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"hanpan/checker/grade/internal/marks"
)

// cost counts the CPU time of child processes too.
type cost struct {
	wall, cpu        time.Duration
	peakMemory, disk int64
}

func (c cost) per(students int) string {
	return fmt.Sprintf("wall %6.1f s  CPU %6.1f s  CPU a student %6.3f s", c.wall.Seconds(), c.cpu.Seconds(), c.cpu.Seconds()/float64(students))
}

func cpuOf(cmd *exec.Cmd) time.Duration {
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func (b *bench) grade(class, out string) (c cost, err error) {
	cmd := exec.Command(b.hanpan, "grade", class, "--out", out, "--lessons", strings.Join(b.lessons, ","), "--jobs", strconv.Itoa(b.jobs))
	var printed bytes.Buffer
	cmd.Stdout, cmd.Stderr = &printed, &printed
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return c, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for running := true; running; {
		select {
		case err = <-done:
			running = false
		case <-time.After(50 * time.Millisecond):
			c.peakMemory = max(c.peakMemory, peakMemory(cmd.Process.Pid))
		}
	}
	if err != nil {
		return c, fmt.Errorf("hanpan grade: %w\n%s", err, &printed)
	}
	c.wall, c.cpu, c.disk = time.Since(start), cpuOf(cmd), sizeOf(out)
	return c, reallyGraded(out)
}

// reallyGraded keeps a run that failed early from passing for a fast one.
func reallyGraded(out string) error {
	results, err := marks.Read(out)
	if err != nil {
		return err
	}
	for _, student := range results.Students {
		if student.Status != marks.Graded {
			return fmt.Errorf("%s is %s: %q", student.ID, student.Status, student.Notes)
		}
		detail, err := results.Detail(student)
		if err != nil {
			return err
		}
		for _, lesson := range detail.Lessons {
			if len(lesson.Checks) == 0 || lesson.Checks[0].Status == "build" {
				return fmt.Errorf("%s of %s was not run: %+v", lesson.ID, student.ID, lesson.Checks)
			}
		}
	}
	return nil
}

// peakMemory returns a process's own peak in bytes, or 0 on a system other than Linux.
func peakMemory(pid int) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kib int64
	_, _ = fmt.Sscan(rest, &kib)
	return kib << 10
}

func sizeOf(dir string) (size int64) {
	_ = filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			size += info.Size()
		}
		return nil
	})
	return size
}

func (b *bench) goTest(class string) (c cost, err error) {
	students, err := os.ReadDir(class)
	if err != nil {
		return c, err
	}
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(b.jobs)
	start := time.Now()
	for _, student := range students {
		group.Go(func() error {
			cmd := exec.Command("go", "test", "-timeout=30s", "./...")
			cmd.Dir = filepath.Join(class, student.Name())
			out, err := cmd.CombinedOutput()
			// A starter's tests fail. Anything else that fails spoils the comparison.
			has := func(text string) bool { return bytes.Contains(out, []byte(text)) }
			if err != nil && (!has("--- FAIL") || has(" failed]") || has("test timed out")) {
				return fmt.Errorf("go test in %s: %w\n%s", student.Name(), err, out)
			}
			mu.Lock()
			defer mu.Unlock()
			c.cpu += cpuOf(cmd)
			return nil
		})
	}
	err = group.Wait()
	c.wall = time.Since(start)
	return c, err
}
