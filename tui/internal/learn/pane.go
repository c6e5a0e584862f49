package learn

import (
	"hanpan/internal/app/watch"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
	"hanpan/tui/internal/table"
)

// pane is text that scrolls in a frame.
type pane struct {
	layout watch.Layout
	// head, if set, stays above what scrolls.
	head watch.Layout
	top  int
	// reveal, until the next key, keeps in view the start of these last lines.
	reveal watch.Layout

	// These describe the last frame, which scrolling starts from.
	lines                 []md.Line
	width, rows, drawnTop int
}

// forget has the lines laid out again.
func (p *pane) forget() { p.width = 0 }

func (p *pane) linesAt(width int) []md.Line {
	if p.width != width {
		p.width, p.lines = width, md.FoldAll(p.layout(width), width)
	}
	return p.lines
}

func (p *pane) headAt(width int) []md.Line {
	if p.head == nil {
		return nil
	}
	return p.head(width)
}

func (p *pane) scroll(by int) func() {
	return func() { p.top, p.reveal = p.drawnTop+by, nil }
}

func (p *pane) nextPage() { p.scroll(p.rows - 1)() }

func (p *pane) keys() []table.Key {
	return []table.Key{
		{Name: table.Up, Help: "scroll", Do: p.scroll(-1)},
		{Name: table.Down, Help: "scroll", Do: p.scroll(1)},
		{Name: table.Space, Do: p.nextPage},
		{Name: table.PageDown, Do: p.nextPage},
		{Name: table.PageUp, Do: p.scroll(1 - p.rows)},
		{Name: table.Home, Do: p.scroll(-len(p.lines))},
		{Name: table.End, Do: p.scroll(len(p.lines))},
		{Name: shell.WheelUp, Do: p.scroll(-3)},
		{Name: shell.WheelDown, Do: p.scroll(3)},
	}
}

// clickerKeys turn the pages, and call past with -1 or 1 at either end, as a clicker has no other keys.
func (p *pane) clickerKeys(past func(by int)) (keys []table.Key) {
	if p.drawnTop == 0 {
		keys = append(keys, table.Key{Name: table.PageUp, Do: func() { past(-1) }})
	}
	if p.drawnTop+p.rows >= len(p.lines) {
		keys = append(keys, table.Key{Name: table.PageDown, Do: func() { past(1) }})
	}
	return keys
}

// frameColumns is what a frame and its padding take of a pane's width.
const frameColumns = 4

func (p *pane) draw(c paint.Canvas, title string, focused bool) {
	ink := c.Theme.Dim
	if focused {
		ink, title = c.Theme.Accent, "► "+title
	}
	c.Frame(title, ink)
	page := c.Inset(frameColumns/2, 1)
	head := p.headAt(page.W)
	for y, line := range head[:min(len(head), page.H)] {
		shell.DrawLine(page.Row(y), 0, line)
	}
	page = page.Sub(0, len(head), page.W, max(page.H-len(head), 0))
	lines, top := p.linesAt(page.W), p.top
	if p.reveal != nil {
		top = len(lines) - len(md.FoldAll(p.reveal(page.W), page.W))
	}
	top = max(0, min(top, len(lines)-page.H))
	end := min(len(lines), top+page.H)
	p.rows, p.drawnTop = page.H, top
	for y, line := range lines[top:end] {
		shell.DrawLine(page.Row(y), 0, line)
	}
	if len(lines) > page.H && page.H == 0 {
		c.Inset(2, 0).Right(c.H-1, lang.Text(" → more "), ink)
	} else if len(lines) > page.H {
		place := " " + lang.Text("{first}-{last} of {all}", top+1, end, len(lines)) + " "
		if end < len(lines) {
			place += "↓ "
		}
		c.Inset(2, 0).Right(c.H-1, place, ink)
	}
}
