package markdown

import "github.com/rivo/uniseg"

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
