package markdown

import (
	"slices"
	"strings"

	tableast "github.com/yuin/goldmark/extension/ast"
)

// table narrows its widest column until it fits, and wraps within the cells.
func (d document) table(table *tableast.Table, width int) []Line {
	const gap, narrowest = 2, 8
	var rows [][]Line
	widths := make([]int, len(table.Alignments))
	for row, style := table.FirstChild(), Strong; row != nil; row, style = row.NextSibling(), Plain {
		var cells []Line
		for cell := row.FirstChild(); cell != nil && len(cells) < len(widths); cell = cell.NextSibling() {
			line := d.inline(cell, style)
			widths[len(cells)] = max(widths[len(cells)], line.Width())
			cells = append(cells, line)
		}
		rows = append(rows, cells)
	}
	total := gap * (len(widths) - 1)
	for _, w := range widths {
		total += w
	}
	for ; total > width && slices.Max(widths) > narrowest; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}

	var lines []Line
	for r, cells := range rows {
		top, left := len(lines), 0
		for c, cell := range cells {
			for i, part := range cell.Wrap(widths[c]) {
				if top+i == len(lines) {
					lines = append(lines, nil)
				}
				if pad := left - lines[top+i].Width(); left > 0 && len(part) > 0 {
					part = append(Line{{strings.Repeat(" ", max(pad, 1)), Plain}}, part...)
				}
				lines[top+i] = append(lines[top+i], part...)
			}
			left += widths[c] + gap
		}
		if r == 0 {
			lines = append(lines, rule("-", total))
		}
	}
	return lines
}
