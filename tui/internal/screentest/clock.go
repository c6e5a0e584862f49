package screentest

import (
	"slices"
	"sync"
	"time"
)

// clock keeps timers until they are fired, oldest first.
type clock struct {
	mu     sync.Mutex
	timers []*timer
}

type timer struct {
	pause time.Duration
	f     func()
}

func (c *clock) after(d time.Duration, f func()) func() {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := &timer{d, f}
	c.timers = append(c.timers, t)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timers = slices.DeleteFunc(c.timers, func(other *timer) bool { return other == t })
	}
}

func (c *clock) fire() (time.Duration, bool) {
	c.mu.Lock()
	if len(c.timers) == 0 {
		c.mu.Unlock()
		return 0, false
	}
	t := c.timers[0]
	c.timers = c.timers[1:]
	c.mu.Unlock()
	t.f()
	return t.pause, true
}
