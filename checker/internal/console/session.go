// Package console stands between a project's program and the world: its input and
// output, arguments, files, random numbers and clock. syntax.OnConsole points the
// program at it. In a check all those come from a wire.Session; otherwise they are real.
package console

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"sync"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/probekit"
	"hanpan/checker/internal/wire"
)

// world is what a program is connected to.
type world interface {
	io.ReadWriter
	probekit.Files
	exit(status int)
}

var current world

func init() {
	env, isGame := probekit.GameEnv()
	if !isGame {
		env = probekit.Env{In: probekit.Input(""), Rand: probekit.Rand(1), Files: memory{}}
	}
	connect(terminal{env.In, env.Files}, env.Rand.Uint64(), env.Args)
}

func connect(w world, seed uint64, args []string) {
	current, Args = w, append([]string{"program"}, args...)
	seedRandom(seed)
	ResetFlags()
}

// terminal is the world of hanpan run, and of code that runs outside a session.
type terminal struct {
	io.Reader
	probekit.Files
}

func (terminal) Write(data []byte) (int, error) { return os.Stdout.Write(data) }
func (terminal) exit(status int)                { os.Exit(status) }

// memory is files that last as long as a session.
type memory map[string]string

func (m memory) ReadFile(name string) ([]byte, error) {
	data, ok := m[path.Clean(name)]
	if !ok {
		return nil, probekit.FileError(name, fs.ErrNotExist)
	}
	return []byte(data), nil
}

func (m memory) WriteFile(name string, data []byte) error {
	if len(data) > wire.MostFileBytes {
		return probekit.FileError(name, probekit.ErrFileTooLarge)
	}
	m[path.Clean(name)] = string(data)
	return nil
}

const (
	mostPrinted = 1 << 20
	mostPastEnd = 1000
)

// session is the world of a check.
type session struct {
	wire.Session
	memory
	turn sync.Mutex
	// printed is split at the offsets in typedAt.
	printed []byte
	typedAt []int
	// unread is the rest of the line that was typed last.
	unread  string
	pastEnd int
	// result is set when the program is stopped. What its deferred calls do after that does not count.
	result *wire.Played
}

// stop is the panic that unwinds a program which waits or exits.
type stop struct{}

// Error is seen only if Play does not catch the panic.
func (stop) Error() string { return wire.OnlyInMain.ID() }

// Play runs a program for one session. start sets its variables as a new process would have them.
func Play(s wire.Session, start, main func()) (played wire.Played) {
	run := &session{Session: s, memory: memory{}}
	maps.Copy(run.memory, s.Files)
	connect(run, s.Seed, s.Args)
	hooks.FixMapOrder()
	defer func() {
		if run.result != nil {
			_ = recover()
			played = *run.result
		}
	}()
	start()
	main()
	run.exit(0)
	return played
}

func (s *session) end(waiting bool, status int) {
	if s.result == nil {
		s.result = &wire.Played{Waiting: waiting, Status: status, Files: maps.Clone(s.memory)}
		from := 0
		for _, to := range append(s.typedAt, len(s.printed)) {
			s.result.Printed, from = append(s.result.Printed, string(s.printed[from:to])), to
		}
	}
	panic(stop{})
}

func (s *session) exit(status int) { s.end(false, status) }

// Read hands over one line at a time, as a terminal does.
func (s *session) Read(p []byte) (int, error) {
	if s.unread == "" {
		switch next := len(s.typedAt); {
		case next < len(s.Typed):
			s.unread = s.Typed[next] + "\n"
			s.typed(wire.ShowTyped(s.Typed[next]))
		case !s.EndInput:
			s.end(true, 0)
		case s.pastEnd == mostPastEnd:
			panic(wire.EndlessInput)
		default:
			if s.pastEnd++; s.pastEnd == 1 {
				s.typed(wire.ShowEnd())
			}
			return 0, io.EOF
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *session) typed(shown string) {
	s.typedAt = append(s.typedAt, len(s.printed))
	s.show([]byte(shown + "\n"))
}

func (s *session) Write(data []byte) (int, error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	if len(s.printed) > mostPrinted {
		panic(wire.EndlessOutput)
	}
	s.printed = append(s.printed, data...)
	s.show(data)
	return len(data), nil
}

// show serves a trace, and a session that panics or hangs and so has no answer.
func (s *session) show(data []byte) {
	if hooks.Loud && s.result == nil {
		_, _ = os.Stdout.Write(data)
	}
}
