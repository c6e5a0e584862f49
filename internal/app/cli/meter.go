package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"hanpan/internal/lang"
)

// meter shows progress: a bar on a terminal, and now and then a line elsewhere.
type meter struct {
	to     io.Writer
	count  lang.Message
	screen bool

	mu    sync.Mutex
	shown time.Time
	drawn bool
}

// newMeter takes a message with holes for what is done and for the total.
func (a *app) newMeter(count lang.Message) *meter {
	return &meter{to: a.errOut, count: count, screen: isScreen(a.errOut), shown: time.Now()}
}

// show may be called often, and from any goroutine.
func (m *meter) show(done, total int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	pause := 2 * time.Second
	if m.screen {
		pause = 100 * time.Millisecond
	}
	if time.Since(m.shown) < pause || total < 1 {
		return
	}
	m.shown = time.Now()
	share := min(float64(done)/float64(total), 1)
	text := fmt.Sprintf("%3.0f%%  %s", 100*share, lang.Text(m.count, done, total))
	if !m.screen {
		fmt.Fprintln(m.to, text)
		return
	}
	const width = 30
	m.drawn = true
	fmt.Fprintf(m.to, "\r[%-*s] %s\x1b[K", width, strings.Repeat("#", int(share*width)), text)
}

// clear takes the bar off the screen.
func (m *meter) clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.drawn {
		fmt.Fprint(m.to, "\r\x1b[K")
	}
	m.drawn = false
}
