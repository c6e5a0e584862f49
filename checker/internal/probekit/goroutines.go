package probekit

import (
	"runtime"
	"time"
)

// Receive gives up after many naps. On one processor every goroutine that can
// run does so during a nap, so a busy machine changes nothing.
func Receive[T any](ch <-chan T) (value T, open, arrived bool) {
	for range 50 {
		select {
		case value, open = <-ch:
			return value, open, true
		case <-time.After(time.Millisecond):
		}
	}
	return value, false, false
}

// Settle lets the other goroutines run until they wait.
func Settle() {
	for range 100 {
		runtime.Gosched()
	}
}
