package sandbox

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"hanpan/internal/lang"
)

type handle struct{ dir string }

func start(cmd *exec.Cmd, o Options) (handle, error) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
	launch := cmd.Start
	if o.Confine {
		launch = func() error { return startConfined(cmd, o.Memory) }
	}
	if err := launch(); err != nil {
		return handle{}, err
	}
	return handle{"/proc/" + strconv.Itoa(cmd.Process.Pid)}, nil
}

// startConfined starts hanpan itself as a shim, which becomes cmd. A pipe
// that closes at that moment brings back any error of the shim's.
func startConfined(cmd *exec.Cmd, memory int64) error {
	report, reportEnd, err := os.Pipe()
	if err != nil {
		return err
	}
	defer report.Close()
	fd, _ := Inherit(cmd, reportEnd) // it cannot fail on Linux
	p := Available()
	cmd.Args = append([]string{shimName, fmt.Sprintf("%d %d %t %t", fd, memory, p.Landlock, p.Seccomp), cmd.Path}, cmd.Args[1:]...)
	cmd.Path, cmd.Env = "/proc/self/exe", []string{}
	err = cmd.Start()
	_ = reportEnd.Close()
	if err != nil {
		return err
	}
	if problem, _ := io.ReadAll(report); len(problem) > 0 {
		_ = cmd.Wait()
		return lang.Error("confining the code: {problem}", problem)
	}
	return nil
}

// statFields returns the fields of a stat file from the third, the state, on.
func statFields(dir string) [][]byte {
	data, _ := os.ReadFile(dir + "/stat") // the process may be gone
	fields := bytes.Fields(data[bytes.LastIndexByte(data, ')')+1:])
	if len(fields) < 22 {
		return nil
	}
	return fields
}

func (h handle) usage() usage {
	fields := statFields(h.dir)
	if fields == nil {
		return usage{}
	}
	number := func(field int) int64 {
		n, _ := strconv.ParseInt(string(fields[field-3]), 10, 64)
		return n
	}
	const userTicks, systemTicks, residentPages, tick = 14, 15, 24, 10 * time.Millisecond
	return usage{
		cpu:    time.Duration(number(userTicks)+number(systemTicks)) * tick,
		memory: number(residentPages) * int64(os.Getpagesize()),
	}
}

// runnable reports whether any thread runs, or waits for a processor or a disk.
func (h handle) runnable() bool {
	threads, _ := os.ReadDir(h.dir + "/task")
	for _, thread := range threads {
		if fields := statFields(h.dir + "/task/" + thread.Name()); fields != nil && bytes.ContainsAny(fields[0], "RD") {
			return true
		}
	}
	return false
}

func (handle) close() {}
