package shell

import (
	"context"
	"time"

	"hanpan/internal/lang"
	"hanpan/tui/internal/table"
)

// pending is a table's step on its way. It is taken once its pause is over,
// its bot has answered, and the game is in view and not paused.
type pending struct {
	step          table.Step
	waited, ready bool
	move          any
	err           error
	answered      chan struct{}
	stopTimer     func()
	stopThinking  context.CancelFunc
}

// reschedule drops the step under way and starts the table's next one.
func (p *Play) reschedule() {
	p.cancel()
	if name, _, covered := p.covered(); covered {
		p.lowerCover()
		return
	} else if name == "" {
		// Everyone may be looking now, so the next hand is covered even for the same person.
		p.cover.viewer = ""
	}
	step := p.table.Next()
	if step.Idle() {
		return
	}
	pause := step.Pause
	if _, ok := p.scene(); ok && p.env.Demo && len(p.history) == 0 {
		pause += readingPause
	}
	ctx, stop := context.WithCancel(context.Background())
	next := &pending{step: step, ready: step.Think == nil, stopThinking: stop}
	p.next = next
	next.stopTimer = p.app.after(time.Duration(float64(pause)/p.speed), func() {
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
			next.move, next.err, next.ready = move, err, true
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
			err = lang.Error("the bot crashed: {reason}", r)
		}
	}()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return step.Think(ctx)
}

func (p *Play) cancel() {
	if p.cover.stopTimer != nil {
		p.cover.stopTimer()
	}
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
	if next.step.NewRound && len(p.games) > 1 && p.env.Watching() && p.shown+next.step.Pause >= tourStay {
		p.turnTo(p.at + 1)
		return
	}
	err := next.err
	if err == nil {
		err = p.takeStep(next.step, next.move)
	}
	if err != nil {
		p.fail(err)
		return
	}
	p.record(p.stepChange(next.move))
	p.noteRead = p.noteRead || p.env.Demo && p.shown >= readingPause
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
