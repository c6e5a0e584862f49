package probekit

import (
	"io"
	"math/rand/v2"
	"os"
	"strconv"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
)

// Env is what hanpan run gives to a lesson's game.
type Env struct {
	In   io.Reader
	Out  io.Writer
	Rand *rand.Rand
	// Rules is empty unless --rules was given.
	Rules string
}

// Play is the main function of hanpan run. The last two arguments of the
// program are the seed and the rules.
func Play(run func(Env) error) {
	seed, _ := strconv.ParseUint(os.Args[len(os.Args)-2], 10, 64)
	if err := run(Env{os.Stdin, os.Stdout, Rand(seed), os.Args[len(os.Args)-1]}); err != nil {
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
			panic(wire.Stop{Kind: wire.Endless, Message: wire.EndlessOutput})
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
