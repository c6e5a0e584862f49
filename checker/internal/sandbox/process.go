// Package sandbox starts processes under limits of time and memory and, on
// Linux, confines them. See docs/security.md.
package sandbox

import (
	"context"
	"os"
	"os/exec"
	"time"
)

// Protection is what holds student code on this machine, beyond the list of
// harmless names and the limits.
type Protection struct {
	Landlock bool
	Seccomp  bool
}

// Options say how to start a process.
type Options struct {
	// Memory is the limit in bytes.
	Memory int64
	// Confine applies all the Protection that is Available.
	Confine bool
}

// Process is a started process.
type Process struct {
	cmd    *exec.Cmd
	memory int64
	handle handle
	exited chan struct{}
}

// Start starts cmd. The process ends with Stop, or when hanpan does.
func Start(cmd *exec.Cmd, o Options) (*Process, error) {
	h, err := start(cmd, o)
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: cmd, memory: o.Memory, handle: h, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // State has the outcome
		close(p.exited)
	}()
	return p, nil
}

// Exited is closed once the process has ended and its output has been read.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Stop ends the process if it still runs, and returns how it ended. It must
// be called once.
func (p *Process) Stop() *os.ProcessState {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
	p.handle.close()
	return p.cmd.ProcessState
}

// usage is one look at a process.
type usage struct {
	cpu    time.Duration
	memory int64
}

// CPU returns the processor time that the process has used so far.
func (p *Process) CPU() time.Duration { return p.handle.usage().cpu }

// Breach is a limit that a process went past.
type Breach int

// Idle is the backstop for a process that sleeps or waits for ever.
const (
	None Breach = iota
	CPU
	Idle
	Memory
)

// Budget is the time that a process may take. The zero Budget has no limit.
type Budget struct {
	// CPU is the reading of Process.CPU at which time is up.
	CPU time.Duration
	// Idle is the time left for neither running nor waiting for a processor,
	// so a busy or suspended machine uses none of it.
	Idle time.Duration
}

// Watch waits for done, unless ctx ends or the process breaches a limit first.
func (p *Process) Watch(ctx context.Context, done <-chan struct{}, budget *Budget) (Breach, error) {
	// Each look costs a little, and a long budget needs no close watch.
	tick := min(max(budget.Idle/500, 20*time.Millisecond), 200*time.Millisecond)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var before time.Duration
	for {
		select {
		case <-done:
			return None, nil
		case <-ctx.Done():
			return None, ctx.Err()
		case <-ticker.C:
		}
		now := p.handle.usage()
		switch {
		case p.memory > 0 && now.memory > p.memory:
			return Memory, nil
		case budget.CPU == 0:
		case now.cpu > budget.CPU:
			return CPU, nil
		case now.cpu == before && !p.handle.runnable():
			if budget.Idle -= tick; budget.Idle <= 0 {
				return Idle, nil
			}
		}
		before = now.cpu
	}
}
