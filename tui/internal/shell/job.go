package shell

import (
	"context"
	"sync"
	"time"
)

// Job is slow work for a screen, of which only the latest counts. The zero Job is idle.
type Job struct {
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// Start runs work on a goroutine of its own, and then what that returns on the interface's, unless it has been stopped.
func (j *Job) Start(app *App, work func(context.Context) (show func())) {
	if j.cancel != nil {
		j.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	j.running.Go(func() {
		show := work(ctx)
		go app.Post(func() {
			if ctx.Err() == nil {
				show()
			}
		})
	})
}

// Close stops the work, and waits for it.
func (j *Job) Close() error {
	if j.cancel != nil {
		j.cancel()
	}
	j.running.Wait()
	return nil
}

// After calls f after a pause, off the interface's goroutine, unless it is cancelled first.
func (a *App) After(pause time.Duration, f func()) (cancel func()) { return a.after(pause, f) }
