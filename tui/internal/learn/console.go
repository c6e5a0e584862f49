package learn

import (
	"context"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"hanpan/internal/app/watch"
	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

const (
	// keptOutput is how many bytes of a game's output can be scrolled back to.
	keptOutput = 32 << 10
	// framePause keeps a game that prints without end from starving the keyboard.
	framePause = 30 * time.Millisecond
)

// console is the screen on which a lesson's text game runs. It is inside the
// launcher so that Esc can stop a game that never ends.
type console struct {
	app    *shell.App
	lesson *course.Lesson
	page   pane
	typed  []rune
	ended  bool

	input   chan string
	stop    context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	output  []byte
	printed chan struct{}
}

func newConsole(app *shell.App, watcher *watch.Watcher, l *course.Lesson) (*console, error) {
	// A real pipe lets the game end without waiting for its input to.
	gameEnd, ourEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	c := &console{app: app, lesson: l, stop: stop, input: make(chan string, 64), printed: make(chan struct{}, 1)}
	c.page.layout = c.lines
	over := make(chan struct{})
	c.running.Go(func() {
		defer close(over)
		defer gameEnd.Close()
		watcher.Play(ctx, l, gameEnd, c)
	})
	go func() {
		defer ourEnd.Close()
		for line := range c.input {
			_, _ = ourEnd.WriteString(line) // the game may have ended
		}
	}()
	go func() {
		for {
			select {
			case <-c.printed:
				app.Post(c.refresh)
				time.Sleep(framePause)
			case <-over:
				app.Post(func() { c.ended = true; c.refresh() })
				return
			}
		}
	}()
	return c, nil
}

// Write takes what the game prints.
func (c *console) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.output = append(c.output, data...)
	c.output = c.output[max(0, len(c.output)-keptOutput):]
	select {
	case c.printed <- struct{}{}:
	default:
	}
	return len(data), nil
}

// Close implements io.Closer.
func (c *console) Close() error {
	c.stop()
	close(c.input)
	c.running.Wait()
	return nil
}

// refresh shows the end of the output.
func (c *console) refresh() {
	c.page.forget()
	c.page.top = keptOutput * 2
}

func (c *console) lines(int) (lines []md.Line) {
	c.mu.Lock()
	text := string(c.output) + string(c.typed)
	c.mu.Unlock()
	if !c.ended {
		text += "_"
	}
	text = strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, md.Line{{Text: line}})
	}
	return lines
}

// Type implements shell.TextInput.
func (c *console) Type(r rune) {
	if !c.ended {
		c.typed = append(c.typed, r)
		c.refresh()
	}
}

func (c *console) erase() {
	c.typed = c.typed[:max(0, len(c.typed)-1)]
	c.refresh()
}

func (c *console) send() {
	line := string(c.typed) + "\n"
	c.typed = nil
	_, _ = c.Write([]byte(line))
	select {
	case c.input <- line:
	default: // the game is not reading
	}
	c.refresh()
}

// Keys implements shell.Screen.
func (c *console) Keys() []table.Key {
	if c.ended {
		return append(c.page.keys(), table.Key{Name: table.Enter, Help: "back", Do: c.app.Pop}, table.Key{Name: table.Esc, Help: "back", Do: c.app.Pop}, table.Key{Name: "q", Do: c.app.Pop})
	}
	return append([]table.Key{
		{Name: table.Enter, Help: "answer{#verb}", Do: c.send},
		{Name: table.Esc, Help: "stop the game", Do: c.app.Pop},
		{Name: table.Backspace, Do: c.erase},
		{Name: table.Space, Do: func() { c.Type(' ') }},
	}, c.page.keys()...)
}

// Draw implements shell.Screen.
func (c *console) Draw(canvas paint.Canvas) {
	canvas.Fill(canvas.Theme.Panel)
	shell.TitleBar(canvas, lang.Text("Lesson {lesson}", c.lesson.Short()), lang.Text("the game, on your own code"), nil)
	title := lang.Text("Running")
	if c.ended {
		title = lang.Text("Ended")
	}
	c.page.draw(canvas.Sub(0, 1, canvas.W, canvas.H-1), title, true)
}
