//go:build unix

package tui

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// terminal is the real program in a pseudo-terminal.
type terminal struct {
	t      *testing.T
	master *os.File
	seen   []byte
}

// await reads until the program writes text. If it never does, the program
// is killed at its deadline, which ends the reading.
func (p *terminal) await(text string) {
	p.t.Helper()
	buf := make([]byte, 4096)
	for {
		if _, after, ok := bytes.Cut(p.seen, []byte(text)); ok {
			p.seen = after
			return
		}
		n, err := p.master.Read(buf)
		if p.seen = append(p.seen, buf[:n]...); err != nil {
			p.t.Fatalf("waiting for %q: %v, after %q", text, err, p.seen)
		}
	}
}

func (p *terminal) press(keys string) {
	if _, err := p.master.WriteString(keys); err != nil {
		p.t.Fatal(err)
	}
}

func TestTheRealProgram(t *testing.T) {
	program := filepath.Join(t.TempDir(), "hanpan")
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "..").CombinedOutput(); err != nil {
		t.Fatalf("building: %v\n%s", err, out)
	}

	t.Run("without a terminal", func(t *testing.T) {
		out, err := exec.Command(program, "play", "twocard").CombinedOutput()
		if err == nil || !strings.Contains(string(out), "--plain") {
			t.Errorf("got %v and %q, want an error that points to --plain", err, out)
		}
	})

	for name, tc := range map[string]struct {
		args string
		play func(*terminal, *os.Process)
	}{
		"a round, then q": {"play twocard --seed 3", func(p *terminal, _ *os.Process) {
			p.await("seed 3")
			p.press("\r")
			p.await("higher")
			p.press("q")
		}},
		"Ctrl-C while a bot thinks": {"play omok --demo", func(p *terminal, _ *os.Process) {
			p.await("thinking")
			p.press("\x03")
		}},
		"a signal at Home": {"", func(p *terminal, process *os.Process) {
			p.await("Matgo")
			if err := process.Signal(syscall.SIGTERM); err != nil {
				p.t.Fatal(err)
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			master, slave, err := pty.Open()
			if err != nil {
				t.Skipf("no pseudo-terminal: %v", err)
			}
			defer master.Close()
			defer slave.Close()
			context.AfterFunc(ctx, func() { slave.Close() })
			if err := pty.Setsize(slave, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
				t.Fatal(err)
			}
			before, err := term.GetState(int(master.Fd()))
			if err != nil {
				t.Fatal(err)
			}

			cmd := exec.CommandContext(ctx, program, strings.Fields(tc.args)...)
			cmd.Dir, cmd.Env = t.TempDir(), []string{"TERM=xterm-256color", "LANG=en_US.UTF-8", "HOME=" + t.TempDir()}
			cmd.Stdin, cmd.Stdout, cmd.Stderr = slave, slave, slave
			cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			p := &terminal{t: t, master: master}
			p.await("\x1b[?1049h") // the alternate screen
			tc.play(p, cmd.Process)
			p.await("\x1b[?1049l")
			go func() { _, _ = io.Copy(io.Discard, master) }()
			if err := cmd.Wait(); err != nil {
				t.Errorf("it ended with %v", err)
			}
			if after, err := term.GetState(int(master.Fd())); err != nil || *after != *before {
				t.Errorf("the terminal's modes were %v and are %v (%v)", before, after, err)
			}
		})
	}
}
