package markdown

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// Fold cuts a line into lines of at most width columns, after a space if there
// is one near the edge. Unlike Wrap it keeps every space, so it suits code and values.
func (l Line) Fold(width int) []Line {
	if l.Width() <= width {
		return []Line{l}
	}
	var lines []Line
	// line has a span for each character, and may be cut at index cut.
	var line Line
	used, cut := 0, 0
	for _, span := range l {
		for g := uniseg.NewGraphemes(span.Text); g.Next(); {
			if used > 0 && used+g.Width() > width {
				if cut == 0 {
					cut = len(line)
				}
				lines, line, cut = append(lines, line[:cut:cut]), line[cut:], 0
				used = line.Width()
			}
			line, used = append(line, Span{g.Str(), span.Style}), used+g.Width()
			if g.Str() == " " && used > width/2 {
				cut = len(line)
			}
		}
	}
	return append(lines, line)
}

// FoldCode is Fold for a line of Go. What goes on below is indented, and starts with // again if it is part of a comment.
func (l Line) FoldCode(width int) (lines []Line) {
	text := l.String()
	indent := strings.Repeat(" ", min(len(text)-len(strings.TrimLeft(text, " ")), width/4))
	for {
		parts := l.Fold(width)
		if lines = append(lines, parts[0]); len(parts) == 1 {
			return lines
		}
		start, rest := Span{indent + "    ", Plain}, slices.Concat(parts[1:]...)
		if rest[0].Style == Comment && !strings.HasPrefix(rest.String(), "//") {
			start = Span{indent + "// ", Comment}
		}
		// Without room for more than that start, there would be no end.
		if l = append(Line{start}, rest...); parts[0].Width() <= len(start.Text) {
			return append(lines, parts[1:]...)
		}
	}
}

// Cut ends a line that is wider than width with an ellipsis.
func (l Line) Cut(width int) Line {
	if l.Width() <= width {
		return l
	}
	var cut Line
	used := len("...")
	for _, span := range l {
		for g := uniseg.NewGraphemes(span.Text); g.Next() && used <= width; {
			if used += g.Width(); used <= width {
				cut = append(cut, Span{g.Str(), span.Style})
			}
		}
	}
	return append(cut, Span{"...", Faint})
}

// FoldAll folds each line, and one with a comment as code.
func FoldAll(lines []Line, width int) (folded []Line) {
	for _, line := range lines {
		if slices.ContainsFunc(line, func(s Span) bool { return s.Style == Comment }) {
			folded = append(folded, line.FoldCode(width)...)
		} else {
			folded = append(folded, line.Fold(width)...)
		}
	}
	return folded
}
