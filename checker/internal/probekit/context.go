package probekit

import (
	"context"
	"sync/atomic"
)

// Countdown is a context that is cancelled by being looked at, not by a
// clock, so that a verdict on cancellation repeats.
type Countdown struct {
	context.Context
	cancel context.CancelFunc
	after  int64
	looks  atomic.Int64
}

// CancelAfter returns a context that is alive for the first looks calls of
// Err or Done, and cancelled from then on.
func CancelAfter(looks int) *Countdown {
	ctx, cancel := context.WithCancel(context.Background())
	return &Countdown{Context: ctx, cancel: cancel, after: int64(looks)}
}

// Looks returns how often Err and Done have been called.
func (c *Countdown) Looks() int { return int(c.looks.Load()) }

func (c *Countdown) look() {
	if c.looks.Add(1) > c.after {
		c.cancel()
	}
}

// Err counts as a look.
func (c *Countdown) Err() error {
	c.look()
	return c.Context.Err()
}

// Done counts as a look.
func (c *Countdown) Done() <-chan struct{} {
	c.look()
	return c.Context.Done()
}
