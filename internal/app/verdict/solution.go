package verdict

import (
	"bytes"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/source"
)

// leastForColumns is the width from which two columns of code can be read.
const leastForColumns = 100

// NoSolution is said in place of a solution that has not been released.
func NoSolution(l *course.Lesson) string {
	if l.IsAdded() {
		return lang.Text("the solution of {id} has not been released. Ask your instructor", l.ID)
	}
	return lang.Text("this edition of hanpan holds no solutions. Ask your instructor about {id}, or try: hanpan hint {id}", l.ID)
}

// StandIn says what later lessons build on when this one is skipped.
func StandIn(l *course.Lesson) string {
	if l.HasSolution() {
		return lang.Text("In later lessons its solution stands in for it.")
	}
	return lang.Text("A later lesson that builds on it will say so, and needs it finished or its solution released.")
}

// Solution lays out the solution beside the student's files, or on a narrow
// screen under them. Files that were given and not edited are left out.
func Solution(l *course.Lesson, saved []source.File, width int) []md.Line {
	if !l.HasSolution() {
		return Paragraph(lang.Text("Sorry: {reason}", NoSolution(l)), md.Plain, width)
	}
	if clean, _, err := l.Clean(saved); err == nil {
		saved = clean
	}
	starter, mine, model := textsOf(l.Starter()), textsOf(saved), textsOf(l.Solution())
	var names []string
	for _, f := range slices.Concat(l.Solution(), saved) {
		given := model[f.Name] == starter[f.Name] && mine[f.Name] == starter[f.Name]
		if !given && !slices.Contains(names, f.Name) {
			names = append(names, f.Name)
		}
	}
	lines := append(Paragraph(lang.Text("A - marks a line that only yours has, and a + one that only the solution has."), md.Faint, width), nil)
	for _, name := range names {
		left, right := listing(lang.Text("Your {file}", name), mine[name]), listing(lang.Text("The solution's {file}", name), model[name])
		if pairs := marked(align(left, right, withoutSpaces)); width >= leastForColumns {
			lines = append(lines, columns(pairs, (min(width, 200)-3)/2)...)
		} else {
			lines = slices.Concat(lines, column(pairs, 0, width), []md.Line{nil}, column(pairs, 1, width))
		}
		lines = append(lines, nil)
	}
	return lines
}

func textsOf(files []source.File) map[string]string {
	texts := map[string]string{}
	for _, f := range files {
		texts[f.Name] = string(bytes.ToValidUTF8(bytes.ReplaceAll(f.Data, []byte("\r"), nil), []byte("?")))
	}
	return texts
}

func listing(title, code string) []md.Line {
	lines := []md.Line{{{Text: title, Style: md.Heading}}, nil}
	if code == "" {
		return append(lines, md.Line{{Text: lang.Text("(there is none)"), Style: md.Faint}})
	}
	return append(lines, md.Code(strings.TrimRight(code, "\n"))...)
}

// markedLine is a line of a listing, which is absent if the other listing alone has one there.
type markedLine struct {
	md.Line
	mark   md.Span
	absent bool
}

// marked marks the lines of code that differ in more than their layout.
func marked(pairs [][2]*md.Line) (rows [][2]markedLine) {
	code := func(line *md.Line) string {
		if line == nil || len(*line) > 0 && (*line)[0].Style == md.Heading {
			return ""
		}
		return withoutSpaces(*line)
	}
	for _, pair := range pairs {
		var row [2]markedLine
		for side, line := range pair {
			if row[side] = (markedLine{mark: md.Span{Text: "  "}, absent: line == nil}); line != nil {
				row[side].Line = *line
			}
			if code(line) != "" && code(line) != code(pair[1-side]) {
				row[side].mark = []md.Span{Removed, Added}[side]
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (l markedLine) fold(width int) (lines []md.Line) {
	if len(l.Line) == 0 {
		return []md.Line{nil}
	}
	for _, part := range l.FoldCode(width - len(l.mark.Text)) {
		lines = append(lines, append(md.Line{l.mark}, part...))
	}
	return lines
}

func column(pairs [][2]markedLine, side, width int) (lines []md.Line) {
	for _, pair := range pairs {
		if !pair[side].absent {
			lines = append(lines, pair[side].fold(width)...)
		}
	}
	return lines
}

// columns sets two listings side by side, with the lines that they share on one row.
func columns(pairs [][2]markedLine, width int) (rows []md.Line) {
	for _, pair := range pairs {
		a, b := pair[0].fold(width), pair[1].fold(width)
		for i := range max(len(a), len(b)) {
			var row md.Line
			if i < len(a) {
				row = slices.Clone(a[i])
			}
			row = append(row, md.Span{Text: strings.Repeat(" ", max(0, width-row.Width())) + " |", Style: md.Faint})
			if i < len(b) && len(b[i]) > 0 {
				row = append(append(row, md.Span{Text: " "}), b[i]...)
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func withoutSpaces(line md.Line) string { return strings.Join(strings.Fields(line.String()), "") }

// align pairs lines along the longest common subsequence of their texts.
func align(left, right []md.Line, text func(md.Line) string) (pairs [][2]*md.Line) {
	texts := func(lines []md.Line) (all []string) {
		for _, line := range lines {
			all = append(all, text(line))
		}
		return all
	}
	a, b := texts(left), texts(right)
	same := func(i, j int) bool { return a[i] == b[j] }
	// shared[i][j] is how many lines left[i:] and right[j:] have in common.
	shared := make([][]int32, len(left)+1)
	for i := len(left); i >= 0; i-- {
		shared[i] = make([]int32, len(right)+1)
		for j := len(right) - 1; j >= 0 && i < len(left); j-- {
			if shared[i][j] = max(shared[i+1][j], shared[i][j+1]); same(i, j) {
				shared[i][j] = shared[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(left) || j < len(right); {
		switch both := i < len(left) && j < len(right); {
		case both && (same(i, j) || shared[i+1][j+1] == shared[i][j]):
			pairs = append(pairs, [2]*md.Line{&left[i], &right[j]})
			i, j = i+1, j+1
		case j == len(right) || both && shared[i+1][j] == shared[i][j]:
			pairs = append(pairs, [2]*md.Line{&left[i], nil})
			i++
		default:
			pairs = append(pairs, [2]*md.Line{nil, &right[j]})
			j++
		}
	}
	return pairs
}
