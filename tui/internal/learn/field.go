package learn

import (
	"slices"

	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/table"
)

// field is a few lines of text that are being typed. It always has one.
type field struct {
	lines       [][]rune
	row, column int
}

func newField(text string) field {
	return field{lines: [][]rune{[]rune(text)}, column: len([]rune(text))}
}

func (f *field) text() (lines []string) {
	for _, line := range f.lines {
		lines = append(lines, string(line))
	}
	return lines
}

func (f *field) insert(r rune) {
	f.lines[f.row] = slices.Insert(f.lines[f.row], f.column, r)
	f.column++
}

func (f *field) breakLine() {
	line := f.lines[f.row]
	f.lines = slices.Replace(f.lines, f.row, f.row+1, line[:f.column], slices.Clone(line[f.column:]))
	f.row, f.column = f.row+1, 0
}

func (f *field) erase() {
	switch {
	case f.column > 0:
		f.column--
		f.lines[f.row] = slices.Delete(f.lines[f.row], f.column, f.column+1)
	case f.row > 0:
		f.row--
		f.column = len(f.lines[f.row])
		f.lines = slices.Replace(f.lines, f.row, f.row+2, slices.Concat(f.lines[f.row], f.lines[f.row+1]))
	}
}

// moveRow reports whether there is a line in that direction.
func (f *field) moveRow(by int) bool {
	if f.row+by < 0 || f.row+by >= len(f.lines) {
		return false
	}
	f.row += by
	f.column = min(f.column, len(f.lines[f.row]))
	return true
}

// keys are those that work within a line.
func (f *field) keys() []table.Key {
	to := func(column int) func() { return func() { f.column = min(max(column, 0), len(f.lines[f.row])) } }
	return []table.Key{
		{Name: table.Left, Do: to(f.column - 1)},
		{Name: table.Right, Do: to(f.column + 1)},
		{Name: table.Home, Do: to(0)},
		{Name: table.End, Do: to(len(f.lines[f.row]))},
		{Name: table.Backspace, Do: f.erase},
		{Name: table.Space, Do: func() { f.insert(' ') }},
	}
}

// draw keeps the cursor in view.
func (f *field) draw(c paint.Canvas) {
	top := max(0, f.row-c.H+1)
	for y, line := range f.lines[top:min(len(f.lines), top+c.H)] {
		if top+y != f.row {
			c.Text(0, y, string(line), c.Theme.Text)
			continue
		}
		before, rest := string(line[:f.column]), append(slices.Clone(line[f.column:]), ' ')
		x := c.Text(min(0, c.W-2-c.Width(before)), y, before, c.Theme.Text)
		c.Text(c.Text(x, y, string(rest[0]), c.Theme.Selected), y, string(rest[1:]), c.Theme.Text)
	}
}
