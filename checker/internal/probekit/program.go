package probekit

import (
	"bufio"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"sync"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
	"hanpan/internal/lang"
)

// Env is what hanpan run gives to a lesson's game.
type Env struct {
	In   io.Reader
	Out  io.Writer
	Rand *rand.Rand
	// Rules is empty unless --rules was given.
	Rules string
	// Args are those after -- on the command line.
	Args []string
	// Files are those at the top of the workspace.
	Files Files
}

// The arguments of a game. Package serve reads those before them.
const (
	argRequests = iota + 4
	argAnswers
	argSeed
	argRules
	argOwn
)

// GameEnv returns what hanpan run gave to this process. ok is false in a check.
var GameEnv = sync.OnceValues(func() (env Env, ok bool) {
	if len(os.Args) < argOwn {
		return env, false
	}
	number := func(arg int) uint64 {
		n, _ := strconv.ParseUint(os.Args[arg], 10, 64) // hanpan wrote it
		return n
	}
	files := &pipedFiles{from: bufio.NewReader(os.NewFile(uintptr(number(argRequests)), "from hanpan")), to: os.NewFile(uintptr(number(argAnswers)), "to hanpan")}
	lang.Use(files.translate)
	return Env{os.Stdin, os.Stdout, Rand(number(argSeed)), os.Args[argRules], os.Args[argOwn:], files}, true
})

// Play is the main function of hanpan run.
func Play(run func(Env) error) {
	env, _ := GameEnv()
	if err := run(env); err != nil {
		_, _ = os.Stderr.WriteString(err.Error() + "\n")
		os.Exit(1)
	}
}

// Printed returns what main prints. Past a limit it counts as endless.
func Printed(main func()) string {
	const limit = 1 << 20
	if hooks.Tracing.Steps > 0 {
		main() // its prints belong among its steps
		return ""
	}
	r, w, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	defer r.Close()
	defer w.Close()
	printed := make(chan []byte, 1)
	go func() {
		text, _ := io.ReadAll(io.LimitReader(r, limit))
		if len(text) == limit {
			panic(wire.EndlessOutput)
		}
		printed <- text
	}()
	stdout := os.Stdout
	defer func() { os.Stdout = stdout }()
	os.Stdout = w
	main()
	_ = w.Close()
	return string(<-printed)
}
