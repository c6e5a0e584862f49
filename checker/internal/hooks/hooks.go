// Package hooks lets a check decide what Go leaves to chance: the order of a
// map, when goroutines take turns, how long a sleep lasts, and how many cores
// there are. Right code gives the same results whatever is decided, and code
// that is right only by luck fails every time. syntax.AddHooks puts the calls
// into a student's code.
package hooks

import (
	"runtime"
	"sync/atomic"
	"time"
)

var interleaving, skippingWaits atomic.Bool

// Interleave makes goroutines take turns after every statement, until undo is
// called. On one thread, that brings out whatever a missing lock can cause.
func Interleave() (undo func()) { return turnOn(&interleaving) }

// SkipWaits ends short sleeps and timers at once, until undo is called. To the
// code that waits, it is as if all other work were very slow.
func SkipWaits() (undo func()) { return turnOn(&skippingWaits) }

func turnOn(flag *atomic.Bool) (undo func()) {
	flag.Store(true)
	return func() { flag.Store(false) }
}

// Yield stands before a statement.
func Yield() {
	if interleaving.Load() {
		runtime.Gosched()
	}
}

// Yielded stands between computing a value and storing it.
func Yielded[T any](value T) T {
	Yield()
	return value
}

// longestSkipped leaves a generous timeout alone. Code that sleeps this long
// at every call runs out of time instead.
const longestSkipped = 2 * time.Second

// Wait stands around the duration of a sleep or a timer.
func Wait(d time.Duration) time.Duration {
	if !skippingWaits.Load() || d > longestSkipped {
		return d
	}
	runtime.Gosched() // a loop that polls must still let the others work
	return 0
}

// KeepThreads stands around the argument of runtime.GOMAXPROCS, and turns the
// call into one that changes nothing.
func KeepThreads(int) int { return 0 }

// Cores stands around runtime.NumCPU(), so that every machine seems the same.
func Cores(int) int { return 2 }

// Trace says how much of a call package tracekit records. The zero Trace is nothing.
// With only Names, values are shown and no step is.
type Trace struct {
	Steps int
	// Grace is how long the call may go on after the last of them.
	Grace time.Duration
	// Lesson is the id of the lesson whose methods may be unfinished, and are not called.
	Lesson string
	// Names holds, by a type such as 12-cards.Card, the name of each value as it is plainly written.
	Names map[string]map[string]string
}

// Tracing is set for the calls that are traced, before they begin.
var Tracing Trace

// Loud is set for the calls whose prints are kept.
var Loud bool
