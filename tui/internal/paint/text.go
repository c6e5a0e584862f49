package paint

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
}

// Text draws one line and returns the column after it.
func (c Canvas) Text(x, y int, text string, s Style) int {
	shown, lost := false, false
	for _, r := range c.fold(text) {
		w := runeWidth(r)
		if w > 0 && r != ' ' {
			fits := c.at(x, y) != nil && c.at(x+w-1, y) != nil
			shown, lost = shown || fits, lost || !fits
		}
		switch {
		case w == 1:
			c.put(x, y, r, s)
			x++
		case w > 1:
			if c.at(x, y) != nil && c.at(x+1, y) != nil {
				c.put(x+1, y, ' ', s)
				c.put(x, y, r, s)
				c.at(x+1, y).r = 0
			}
			x += 2
		}
	}
	if shown && lost {
		c.sheet.cut = append(c.sheet.cut, text)
	}
	return x
}

// Spans draws spans in a line and returns the column after them.
func (c Canvas) Spans(x, y int, spans ...Span) int {
	for _, s := range spans {
		x = c.Text(x, y, s.Text, s.Style)
	}
	return x
}

// Center draws a line in the middle of row y.
func (c Canvas) Center(y int, text string, s Style) { c.CenterSpans(y, Span{text, s}) }

// CenterSpans draws spans in the middle of row y.
func (c Canvas) CenterSpans(y int, spans ...Span) {
	c.Spans(max(0, (c.W-c.SpansWidth(spans...))/2), y, spans...)
}

// Right draws a line at the end of row y.
func (c Canvas) Right(y int, text string, s Style) { c.Text(c.W-c.Width(text), y, text, s) }

// Paragraph draws wrapped text from row y on and returns the row after it.
func (c Canvas) Paragraph(y int, text string, s Style) int {
	for _, line := range c.Wrap(text, c.W) {
		c.Text(0, y, line, s)
		y++
	}
	return y
}

// Width returns how many columns Text would use.
func (c Canvas) Width(text string) int {
	w := 0
	for _, r := range c.fold(text) {
		w += runeWidth(r)
	}
	return w
}

// SpansWidth returns how many columns Spans would use.
func (c Canvas) SpansWidth(spans ...Span) int {
	w := 0
	for _, s := range spans {
		w += c.Width(s.Text)
	}
	return w
}

// Wrap breaks text into lines of at most width columns, at spaces if it can.
func (c Canvas) Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(c.fold(text), "\n") {
		rest := []rune(strings.ReplaceAll(paragraph, "\t", "    "))
		for {
			end, next := breakAt(rest, width)
			lines = append(lines, string(rest[:end]))
			if rest = rest[next:]; len(rest) == 0 {
				break
			}
		}
	}
	return lines
}

// breakAt returns where the first line ends and where the next one starts.
func breakAt(text []rune, width int) (end, next int) {
	used, space := 0, 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		if used += runeWidth(r); used > width && i > 0 {
			if space > 0 {
				return space, space + 1
			}
			return i, i
		}
	}
	return len(text), len(text)
}

// runeWidth is 0 for control characters, so no text can steer the terminal.
func runeWidth(r rune) int {
	switch {
	case unicode.IsControl(r):
		return 0
	case r < unicode.MaxASCII:
		return 1
	}
	return min(2, uniseg.StringWidth(string(r)))
}
