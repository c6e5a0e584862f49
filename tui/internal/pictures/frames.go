package pictures

import (
	"iter"
	"sync"
	"sync/atomic"

	"hanpan/internal/app/figures"
)

// frames works out a figure's frames as they are asked for, and keeps them for stepping back.
type frames struct {
	closed atomic.Bool

	mu   sync.Mutex
	next func() (figures.Frame, bool)
	stop func()
	made []figures.Frame
	err  error
}

func newFrames(figure figures.Figure, seed uint64) *frames {
	f := &frames{}
	f.next, f.stop = iter.Pull(func(yield func(figures.Frame) bool) { f.err = figure.Grow(seed, yield) })
	return f
}

// get returns frame i, or else the last one, with its number. It may be slow.
func (f *frames) get(i int) (frame figures.Frame, at int, last bool, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	// One more is made, to know whether this is the last.
	for len(f.made) <= i+1 && !f.closed.Load() {
		frame, ok := f.next()
		if !ok {
			break
		}
		f.made = append(f.made, frame)
	}
	if f.err != nil || len(f.made) == 0 {
		return nil, 0, true, f.err
	}
	at = min(i, len(f.made)-1)
	return f.made[at], at, at == len(f.made)-1, nil
}

// close ends the work without waiting for it.
func (f *frames) close() {
	f.closed.Store(true)
	go func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.stop()
	}()
}
