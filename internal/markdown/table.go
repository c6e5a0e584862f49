package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// tableFinder finds tables as GitHub writes them. Goldmark has its own, but in
// a package whose start-up would add a millisecond to every command.
type tableFinder struct{}

// Transform cuts a table off the end of a paragraph, if there is one.
func (tableFinder) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	source, lines := reader.Source(), paragraph.Lines()
	for ruler := 1; ruler < lines.Len(); ruler++ {
		columns := cellsOf(lines.At(ruler), source)
		notDashes := func(cell text.Segment) bool {
			dashes := bytes.Trim(cell.Value(source), ":")
			return len(dashes) == 0 || len(bytes.Trim(dashes, "-")) > 0
		}
		if len(columns) == 0 || slices.ContainsFunc(columns, notDashes) || len(cellsOf(lines.At(ruler-1), source)) != len(columns) {
			continue
		}
		table := tableast.NewTable()
		table.Alignments = make([]tableast.Alignment, len(columns))
		for i := ruler - 1; i < lines.Len(); i++ {
			if i != ruler {
				table.AppendChild(table, rowOf(cellsOf(lines.At(i), source)))
			}
		}
		parent := paragraph.Parent()
		parent.InsertAfter(parent, paragraph, table)
		if lines.SetSliced(0, ruler-1); lines.Len() == 0 {
			parent.RemoveChild(parent, paragraph)
		}
		return
	}
}

// cellsOf cuts a line at each | that has no backslash before it.
func cellsOf(line text.Segment, source []byte) []text.Segment {
	trim := func(s text.Segment) text.Segment {
		s = s.TrimLeftSpace(source)
		return s.TrimRightSpace(source)
	}
	line = trim(line)
	var cells []text.Segment
	start := line.Start
	for i := line.Start; i < line.Stop; i++ {
		switch {
		case source[i] != '|':
		case i == line.Start:
			start++
		case source[i-1] != '\\':
			cells, start = append(cells, trim(text.NewSegment(start, i))), i+1
		}
	}
	if start < line.Stop {
		cells = append(cells, trim(text.NewSegment(start, line.Stop)))
	}
	return cells
}

func rowOf(cells []text.Segment) *tableast.TableRow {
	row := tableast.NewTableRow(nil)
	for _, words := range cells {
		cell := tableast.NewTableCell()
		cell.Lines().Append(words)
		row.AppendChild(row, cell)
	}
	return row
}

func inCell(n ast.Node) bool {
	for ; n != nil; n = n.Parent() {
		if n.Kind() == tableast.KindTableCell {
			return true
		}
	}
	return false
}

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
