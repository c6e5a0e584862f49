// Package steps lays out a trace as text, for the terminal and the launcher alike.
package steps

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/app/verdict"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/internal/userfile"
)

// CutNote is said of a trace that has more steps than are shown.
var CutNote = lang.With("The trace is cut off after {most} steps.", trace.MostSteps)

// Value lays out a value, which takes several lines if it holds a board.
func Value(label md.Span, value string, style md.Style) (lines []md.Line) {
	line := md.Line{label}
	for text := range strings.SplitSeq(strings.TrimSuffix(value, "\n"), "\n") {
		for i, part := range strings.Split(strings.ReplaceAll(text, trace.CardEnd, trace.CardStart), trace.CardStart) {
			if i%2 == 1 {
				line = append(line, md.Span{Text: part, Style: md.Card})
			} else {
				line = append(line, md.Span{Text: strings.ReplaceAll(part, "\t", "    "), Style: style})
			}
		}
		lines, line = append(lines, line), md.Line{{Text: strings.Repeat(" ", min(md.Line{label}.Width(), 8))}}
	}
	return lines
}

// Outcome lays out what typed code printed and gave, in the order in which it did.
func Outcome(t *trace.Trace, width int) (lines []md.Line) {
	done := 0
	printed := func(to int) {
		for line := range strings.Lines(t.Printed[done:to]) {
			lines = append(lines, md.Line{{Text: strings.TrimSuffix(line, "\n")}})
		}
		done = to
	}
	label := md.Span{Text: "=> ", Style: md.Faint}
	if t.Printed == "" && len(t.Values) == 1 && t.Values[0].Claimed == "" {
		label.Text = ""
	}
	for _, v := range t.Values {
		printed(v.Printed)
		if lines = append(lines, Value(label, trace.Plain(v.Text), md.Strong)...); v.Claimed != "" && v.Claimed != v.Text {
			lines = append(lines, md.Line{{Text: "   " + lang.Text("but the example says {value}", userfile.Printable(v.Claimed)), Style: md.Bad}})
		}
	}
	if printed(len(t.Printed)); t.Failure != "" {
		return md.Paragraphs(lines, verdict.Message(t.Failure, width))
	}
	if lines == nil {
		return []md.Line{{{Text: lang.Text("It ran, and neither printed nor gave anything."), Style: md.Faint}}}
	}
	return lines
}

// Summary returns the call, what it gave and what was wanted. Any may be empty.
func Summary(t *trace.Trace) (call, got, want []md.Line) {
	if t.Call != "" {
		call = md.Code(strings.TrimSuffix(t.Call, "\n"))
	}
	gotLabel, wantLabel := verdict.Labels()
	switch headline, _, _ := strings.Cut(t.Failure, "\n"); {
	case t.Failure != "":
		got = []md.Line{{{Text: headline, Style: md.Bad}}}
	case t.Want != "" || t.Why != "":
		got = Value(md.Span{Text: gotLabel, Style: md.Bad}, trace.Plain(t.Result), md.Plain)
	case t.Result != "":
		got = Value(md.Span{Text: lang.Text("gives{#label}") + " ", Style: md.Good}, trace.Plain(t.Result), md.Plain)
	}
	if t.Want != "" {
		want = Value(md.Span{Text: wantLabel, Style: md.Good}, t.Want, md.Plain)
	} else if t.Why != "" {
		want = Value(md.Span{}, t.Why, md.Plain)
	}
	return call, got, want
}

// Where names a step's function, and its goroutine if there are several.
func Where(s trace.Step, concurrent bool) string {
	if concurrent {
		return lang.Text("{function}, goroutine {number}", s.Func, s.Goroutine)
	}
	return s.Func
}

// FileName names a step's file for the reader.
func FileName(s trace.Step) string {
	if s.File == trace.TypedFile {
		return lang.Text("(typed)")
	}
	return s.File
}

// Variable lays out one, with what it shares.
func Variable(v trace.Var, mark string, style md.Style) []md.Line {
	lines := Value(md.Span{Text: mark + v.Name + " = ", Style: style}, v.Value, md.Plain)
	for _, text := range v.Shares {
		lines = append(lines, md.Line{{Text: strings.Repeat(" ", md.Line{{Text: mark}}.Width()+2) + text, Style: md.InlineCode}})
	}
	return lines
}

// Table lays out a loop: a heading, and then a line for each turn. Values are cut to fit.
func Table(table trace.Table, width int) (lines []md.Line) {
	cells := [][]string{append([]string{lang.Text("turn{#loop}")}, table.Columns...)}
	for i, turn := range table.Turns {
		row := []string{fmt.Sprint(i + 1)}
		for _, value := range turn.Values {
			first, _, _ := strings.Cut(trace.Plain(value), "\n")
			row = append(row, first)
		}
		cells = append(cells, row)
	}
	const gap, narrowest = 2, 8
	widths, total := make([]int, len(cells[0])), 0
	for column := range widths {
		for _, row := range cells {
			widths[column] = max(widths[column], min(md.Line{{Text: row[column]}}.Width(), width))
		}
		total += widths[column] + gap
	}
	for ; total > width+gap && slices.Max(widths) > narrowest; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	for i, row := range cells {
		var line md.Line
		for column, text := range row {
			cell := md.Line{{Text: text}}.Cut(widths[column])
			line = append(line, md.Span{Text: cell.String() + strings.Repeat(" ", widths[column]+gap-cell.Width())})
			if i == 0 {
				line[column].Style = md.Strong
			}
		}
		line[len(line)-1].Text = strings.TrimRight(line[len(line)-1].Text, " ")
		lines = append(lines, line)
	}
	return lines
}
