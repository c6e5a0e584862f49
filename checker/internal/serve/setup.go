package serve

import (
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"hanpan/checker/internal/hooks"
	"hanpan/checker/internal/wire"
)

var (
	requests, answers *os.File
	stdout, stderr    = os.Stdout, os.Stderr
	// The checker opens standard input on the null device, for writing too.
	null = os.Stdin

	watchdog     *time.Timer
	watchdogTime time.Duration
)

// Every student package is made to import this one, so this runs before any
// of their code. The arguments are the memory limit in bytes, the number of
// threads (0 for all), the watchdog's time in nanoseconds (0 for none), and
// the descriptors of the two pipes. A game has more, and leaves the pipes to probekit.
func init() {
	argument := func(i int) int64 {
		if i >= len(os.Args) {
			return 0
		}
		n, _ := strconv.ParseInt(os.Args[i], 10, 64)
		return n
	}
	if memory := argument(1); memory > 0 {
		debug.SetMemoryLimit(memory * 3 / 4)
		// Endless recursion should be named as that, not as a lack of memory.
		debug.SetMaxStack(int(min(memory/8, 32<<20)))
	}
	runtime.GOMAXPROCS(int(argument(2)))
	hooks.SetMapOrder(hooks.Rising) // for package variables, which are made only once
	if watchdogTime = time.Duration(argument(3)); watchdogTime > 0 {
		watchdog = time.AfterFunc(watchdogTime, dumpStacks)
	}
	if len(os.Args) == 6 {
		requests, answers = os.NewFile(uintptr(argument(4)), "requests"), os.NewFile(uintptr(argument(5)), "answers")
	}
}

func restartWatchdog() {
	if watchdog != nil {
		watchdog.Reset(watchdogTime)
	}
}

func pauseWatchdog() {
	if watchdog != nil {
		watchdog.Stop()
	}
}

// dumpStacks dumps the stacks several times: the loop that never ends
// is the one that all the dumps share. Unlike SIGQUIT, it works on Windows.
func dumpStacks() {
	var dumps []byte
	buf := make([]byte, 6<<10)
	for range 8 {
		dumps = append(append(dumps, wire.SampleMark...), buf[:runtime.Stack(buf, true)]...)
		time.Sleep(time.Millisecond)
	}
	_, _ = stderr.Write(dumps)
	os.Exit(2)
}
