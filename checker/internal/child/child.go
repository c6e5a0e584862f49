// Package child runs a built program and asks it questions, from the checker's side.
package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/sandbox"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Limits bound one check.
type Limits struct {
	// CPU is processor time, so that a busy machine fails nobody.
	CPU time.Duration
	// Memory and Output are in bytes. Output is how much of what is printed is kept.
	Memory, Output int64
}

// idleFactor times the CPU limit is how long a check may sleep or wait.
const idleFactor = 5

// mostAnswered bounds the bytes of one batch of answers.
const mostAnswered = 32 << 20

// Options say how to run a child.
type Options struct {
	Limits
	// Threads is the child's GOMAXPROCS, or 0 for all the cores.
	Threads int
	// Watchdog, if set, has the child say where it is, and end, when one call takes this long.
	Watchdog time.Duration
}

// Child is a running program.
type Child struct {
	// Output is what it has printed.
	Output *sandbox.Output
	// Dirty is set once a call has left behind what later checks should not inherit.
	Dirty bool
	// RangedOverMap is set if the answers of the latest call may depend on the order of a map.
	RangedOverMap bool
	// Coverage is that of the latest call, if the code was built for edits.
	Coverage hooks.Coverage

	limits  Limits
	process *sandbox.Process
	pipes
	reader *bufio.Reader
	budget sandbox.Budget
	idled  time.Duration
	state  *os.ProcessState
}

// Answer is what one call returned, or how it panicked.
type Answer struct {
	Panicked bool
	Body     []byte
}

// Command returns the command for a program, with the arguments that package serve reads first.
func Command(program string, o Options) *exec.Cmd {
	cmd := exec.Command(program, fmt.Sprint(o.Memory), fmt.Sprint(o.Threads), fmt.Sprint(int64(o.Watchdog)))
	// Not the program's own folder, which Windows could then not remove.
	cmd.Dir, cmd.Env, cmd.WaitDelay = filepath.VolumeName(program)+string(filepath.Separator), []string{}, time.Second
	return cmd
}

// Start starts a program and waits until it is ready. If the program's own
// code keeps it from that, the error is an *ExitError.
func Start(ctx context.Context, program string, o Options) (*Child, error) {
	c := &Child{limits: o.Limits, Output: sandbox.NewOutput(int(o.Output))}
	if err := c.launch(program, o); err != nil {
		c.close()
		return nil, lang.Error("starting the code under test: {err:w}", err)
	}
	c.reader = bufio.NewReaderSize(c.answers, 1<<16)
	c.budget = sandbox.Budget{CPU: o.CPU, Idle: idleFactor * o.CPU}
	if _, err := c.exchange(ctx, nil, 0); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Child) launch(program string, o Options) error {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer null.Close()
	cmd := Command(program, o)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = null, c.Output, c.Output
	started, err := c.open(cmd)
	defer started()
	if err != nil {
		return err
	}
	c.process, err = sandbox.Start(cmd, sandbox.Options{Memory: o.Memory, Confine: true})
	return err
}

// ResetBudget gives the child its whole time again, for a new check.
func (c *Child) ResetBudget() {
	c.idled += idleFactor*c.limits.CPU - c.budget.Idle
	c.budget = sandbox.Budget{CPU: c.process.CPU() + c.limits.CPU, Idle: idleFactor * c.limits.CPU}
}

// Spent returns how long the child had computed or slept at the last ResetBudget.
func (c *Child) Spent() time.Duration { return c.budget.CPU - c.limits.CPU + c.idled }

// Call asks for an answer to each input. After an error the child is gone,
// and the answers are those that came before. The error is an *ExitError if the
// program's own code was the cause.
func (c *Child) Call(ctx context.Context, request wire.Request, inputs [][]byte) ([]Answer, error) {
	request.Count = len(inputs)
	if request.Loud {
		request.Words = wire.ReadersWords()
	}
	message := wire.Append(nil, wire.Ask, wire.Marshal(request))
	for _, input := range inputs {
		message = wire.Append(message, wire.Input, input)
	}
	return c.exchange(ctx, message, len(inputs))
}

func (c *Child) exchange(ctx context.Context, message []byte, count int) ([]Answer, error) {
	var answers []Answer
	var readErr error
	done := make(chan struct{})
	go func() {
		defer close(done)
		if len(message) > 0 {
			_, _ = c.requests.Write(message) // if the child is gone, the read says so
		}
		answers, readErr = c.read(count)
	}()
	breach, err := c.process.Watch(ctx, done, &c.budget)
	if breach == sandbox.None && err == nil {
		switch {
		case readErr == nil && (count <= 1 || c.process.CPU() <= c.budget.CPU):
			return answers, nil
		case readErr == nil:
			breach = sandbox.CPU
		case errors.Is(readErr, wire.ErrTooLarge):
			breach = sandbox.Memory
		default:
			// The pipe closed: let the child finish what it prints.
			breach, err = c.process.Watch(ctx, c.process.Exited(), &c.budget)
		}
	}
	c.state = c.process.Stop()
	<-done
	c.Close()
	if err = errors.Join(err, ctx.Err()); err != nil {
		return answers, err
	}
	return answers, ClassifyExit(breach, c.state, c.Output.String())
}

func (c *Child) read(count int) ([]Answer, error) {
	answers := make([]Answer, 0, count)
	for room := mostAnswered; ; {
		kind, body, err := wire.Read(c.reader, room)
		room -= len(body)
		switch {
		case err != nil:
			return answers, err
		case kind == wire.Done && len(answers) == count:
			report, err := wire.Unmarshal[wire.Report](body)
			c.Dirty, c.RangedOverMap, c.Coverage = c.Dirty || report.Dirty, report.RangedOverMap, report.Coverage
			return answers, err
		case kind != wire.Value && kind != wire.Panicked, len(answers) == count:
			return answers, errors.New("the child sent a message that was not asked for")
		}
		answers = append(answers, Answer{kind == wire.Panicked, body})
	}
}

// Alive reports whether the child can take another call.
func (c *Child) Alive() bool { return c != nil && c.state == nil }

// Close ends the child. After that, Output is complete.
func (c *Child) Close() {
	if c == nil {
		return
	}
	if c.state == nil {
		c.state = c.process.Stop()
	}
	c.close()
}
