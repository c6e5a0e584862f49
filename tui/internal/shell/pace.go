package shell

import (
	"context"
	"fmt"
	"time"

	"hanpan/tui/internal/table"
)

// pending is a table's step on its way. It is taken once its pause is over,
// its bot has answered, and the game is in view and not paused.
type pending struct {
	step          table.Step
	waited, ready bool
	err           error
	answered      chan struct{}
	stopTimer     func()
	stopThinking  context.CancelFunc
}

// reschedule drops the step under way and starts the table's next one.
func (p *Play) reschedule() {
	p.cancel()
	step := p.table.Next()
	if step.Idle() {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	next := &pending{step: step, ready: step.Think == nil, stopThinking: stop}
	p.next = next
	next.stopTimer = p.app.after(time.Duration(float64(step.Pause)/p.speed), func() {
		p.app.Post(func() {
			next.waited = true
			p.advance()
		})
	})
	if step.Think == nil {
		return
	}
	next.answered = make(chan struct{})
	go func() {
		defer close(next.answered)
		move, err := p.app.think(ctx, step)
		p.app.Post(func() {
			next.step.Do, next.err, next.ready = func() error { return step.Play(move) }, err, true
			p.advance()
		})
	}()
}

func (a *App) think(ctx context.Context, step table.Step) (move any, err error) {
	a.thinking.Lock()
	defer a.thinking.Unlock()
	// A panic on this goroutine would leave the terminal unusable.
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the bot crashed: %v", r)
		}
	}()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return step.Think(ctx)
}

func (p *Play) cancel() {
	if p.next != nil {
		p.next.stopTimer()
		p.next.stopThinking()
		p.next = nil
	}
}

// advance takes the pending step if it is due.
func (p *Play) advance() {
	next := p.next
	if next == nil || !next.ready || p.app.Top() != p || p.app.small {
		return
	}
	if due := next.waited && !p.paused; !due && !p.stepOnce {
		return
	}
	p.cancel()
	p.stepOnce = false
	p.shown += next.step.Pause
	if next.step.NewRound && len(p.games) > 1 && p.shown >= tourStay {
		p.turnTo(p.at + 1)
		return
	}
	err := next.err
	if err == nil {
		err = next.step.Do()
	}
	if err != nil {
		p.fail(err)
		return
	}
	p.reschedule()
}

// Idle returns a channel that is closed once the bot that is thinking now has
// answered, or nil if none is.
func (a *App) Idle() <-chan struct{} {
	for _, s := range a.stack {
		if p, ok := s.(*Play); ok && p.next != nil {
			return p.next.answered
		}
	}
	return nil
}
