package shell

import (
	"fmt"
	"regexp"
	"strings"

	"hanpan/internal/lang"
	"hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// reader is a page of text that scrolls.
type reader struct {
	app           *App
	name, details string
	layout        func(width int) []markdown.Line
	// Source code has line numbers, and the lines from and to, from 1, stand out.
	numbered bool
	from, to int
	// marked, if set, matches text that stands out wherever it is.
	marked *regexp.Regexp

	top, left int
	// These describe the last frame, for scrolling by pages.
	lines       []markdown.Line
	width, rows int
}

// ShowMarkdown opens a page of Markdown.
func (a *App) ShowMarkdown(name, details, text string) {
	a.ShowLines(name, details, func(width int) []markdown.Line { return markdown.Render(text, width) })
}

// ShowLines opens a page that layout fills, for the width that there is.
func (a *App) ShowLines(name, details string, layout func(width int) []markdown.Line) {
	a.Push(&reader{app: a, name: name, details: details, layout: layout})
}

func (r *reader) lastTop() int { return max(0, len(r.lines)-r.rows) }

func (r *reader) Keys() []table.Key {
	scroll := func(by int) func() {
		return func() { r.top = min(max(min(r.top, r.lastTop())+by, 0), r.lastTop()) }
	}
	pan := func(by int) func() { return func() { r.left = min(max(r.left+by, 0), 96) } }
	return []table.Key{
		{Name: table.Up, Help: "scroll", Do: scroll(-1)},
		{Name: table.Down, Help: "scroll", Do: scroll(1)},
		{Name: table.Left, Help: "sideways", Do: pan(-8)},
		{Name: table.Right, Help: "sideways", Do: pan(8)},
		{Name: table.Enter, Help: "next page", Do: scroll(r.rows - 1)},
		{Name: table.Esc, Help: "back", Do: r.app.Pop},
		{Name: table.Space, Do: scroll(r.rows - 1)},
		{Name: table.PageDown, Do: scroll(r.rows - 1)},
		{Name: table.PageUp, Do: scroll(1 - r.rows)},
		{Name: table.Home, Do: scroll(-len(r.lines))},
		{Name: table.End, Do: scroll(len(r.lines))},
		{Name: WheelUp, Do: scroll(-3)},
		{Name: WheelDown, Do: scroll(3)},
		{Name: "?", Do: r.app.Pop},
		{Name: "c", Do: r.app.Pop},
		{Name: "q", Do: r.app.Pop},
	}
}

func (r *reader) Draw(c paint.Canvas) {
	c.Fill(c.Theme.Panel)
	page := c.Sub(0, 1, c.W, c.H-1).Inset(1, 0).Middle(104, c.H)
	if r.width != page.W {
		r.width, r.lines = page.W, r.layout(page.W)
	}
	r.rows = page.H
	top := min(r.top, r.lastTop())
	end := min(len(r.lines), top+r.rows)
	place := lang.Text("{first}-{last} of {all}", top+1, end, len(r.lines))
	TitleBar(c, r.name, r.details, nil)
	c.Right(0, " "+place+" ", c.Theme.Dim)

	for i := top; i < end; i++ {
		row := page.Row(i - top)
		if r.numbered {
			number, inRule := c.Theme.Dim, i+1 >= r.from && i+1 <= r.to
			if inRule {
				row.Fill(c.Theme.Bar)
				number = c.Theme.Selected
			}
			row.Text(0, 0, fmt.Sprintf("%3d ", i+1), number)
			row = row.Sub(5, 0, row.W-5, 1)
		}
		if DrawLine(row, -r.left, r.lines[i]) > row.W {
			row.Set(row.W-1, 0, '→', c.Theme.Accent)
		}
		r.drawMarks(row, r.lines[i])
	}
}

func (r *reader) drawMarks(c paint.Canvas, line markdown.Line) {
	if r.marked == nil {
		return
	}
	text := line.String()
	for _, at := range r.marked.FindAllStringIndex(text, -1) {
		c.Text(c.Width(text[:at[0]])-r.left, 0, text[at[0]:at[1]], c.Theme.Selected)
	}
}

// DrawLine draws a line of Markdown or Go from column x and returns the column after it.
func DrawLine(c paint.Canvas, x int, line markdown.Line) int {
	t := c.Theme
	for _, span := range line {
		style := t.Text
		switch span.Style {
		case markdown.Heading, markdown.Keyword:
			style = t.Accent
		case markdown.Strong:
			style = t.Text.Strong()
		case markdown.Emphasis:
			style.Underline = true
		case markdown.InlineCode, markdown.Number:
			style = t.Info
		case markdown.String, markdown.Good:
			style = t.Good
		case markdown.Bad:
			style = t.Bad
		case markdown.Faint, markdown.Comment:
			style = t.Dim
		case markdown.Card:
			span.Text, style = cardFace(t, span.Text)
		}
		x = c.Text(x, 0, span.Text, style)
	}
	return x
}

// cardFace makes a small card of a name: a white playing card, or a red flower card.
func cardFace(t *paint.Theme, name string) (string, paint.Style) {
	style := paint.Style{Fg: paint.RGB(0x1a1a1a), Bg: paint.RGB(0xffffff), Bold: true, Stark: true}
	if strings.ContainsAny(name, "♥♦") {
		style.Fg = paint.RGB(0xb3261e)
	} else if !strings.ContainsAny(name, "♠♣") {
		style.Fg, style.Bg = style.Bg, paint.RGB(0xb3261e)
	}
	if t.ASCII {
		return trace.Plain(name + trace.CardEnd), style
	}
	return name, style
}
