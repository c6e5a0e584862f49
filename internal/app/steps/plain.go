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

// The plain form ends with so many loops, of so many turns. deepest is how far it indents calls.
const mostTables, mostTurns, deepest = 3, 25, 6

// Plain lays out a whole trace: each line that ran, and under it what it changed and printed.
func Plain(t *trace.Trace, width int) []md.Line {
	call, got, want := Summary(t)
	if t.Failure != "" {
		got = verdict.Message(t.Failure, width)
	} else if t.Cut {
		got = md.Paragraphs([]md.Line{{{Text: CutNote.String(), Style: md.Strong}}}, got)
	}
	return md.Paragraphs(call, Listing(t), tables(t, width), slices.Concat(got, want))
}

// Sources returns the trace's files, highlighted.
func Sources(t *trace.Trace) map[string][]md.Line {
	files := map[string][]md.Line{}
	for name, text := range t.Sources {
		files[name] = md.Code(userfile.Printable(text))
	}
	return files
}

// Listing is Plain's lines that ran, without the call, the tables and the result.
func Listing(t *trace.Trace) (lines []md.Line) {
	files, concurrent := Sources(t), t.IsConcurrent()
	var before trace.Step
	latest := map[int]trace.Step{}
	printed := func(indent string, to int) {
		for line := range strings.Lines(t.Printed[before.Printed:to]) {
			lines = append(lines, md.Line{{Text: indent + "      " + lang.Text("prints{#label}") + " ", Style: md.Faint}, {Text: strings.TrimSuffix(line, "\n")}})
		}
	}
	indent := ""
	for i, s := range t.Steps {
		printed(indent, s.Printed)
		indent = strings.Repeat("  ", min(len(t.Stack(i))-1, deepest))
		if s.Call != before.Call {
			lines = append(lines, md.Line{{Text: indent + lang.Text("in {function}", Where(s, concurrent)), Style: md.Heading}, {Text: "  " + FileName(s), Style: md.Faint}})
		}
		// What the line before has changed comes before this one.
		var after []md.Line
		for _, v := range s.Vars {
			v.Value = trace.Plain(v.Value)
			isNews := v.Changed || v.OfLoop || slices.ContainsFunc(latest[s.Call].Vars, func(old trace.Var) bool { return old.Name == v.Name && !slices.Equal(old.Shares, v.Shares) })
			if isNews && (v.OfLoop || s.Event == trace.Enters) {
				after = append(after, Variable(v, indent+"      ", md.Strong)...)
			} else if isNews {
				lines = append(lines, Variable(v, indent+"      ", md.Strong)...)
			}
		}
		switch code := files[s.File]; {
		case s.Event == trace.Returns:
			lines = append(lines, Value(md.Span{Text: indent + "      " + lang.Text("returns{#label}") + " ", Style: md.Good}, trace.Plain(s.Returned), md.Plain)...)
		case s.Event == trace.Panics:
			lines = append(lines, md.Line{{Text: indent + "      " + lang.Text("panics at line {line}", s.Line), Style: md.Bad}})
		case s.Event == trace.Turns && before.Event == trace.Runs && before.Call == s.Call && before.Line == s.Line && len(before.Loops) < len(s.Loops):
			// The loop's line has just been shown.
		case s.Line <= len(code):
			lines = append(lines, append(md.Line{{Text: fmt.Sprintf("%s%4d  ", indent, s.Line), Style: md.Faint}}, trimmed(code[s.Line-1])...))
		}
		lines, before, latest[s.Call] = append(lines, after...), s, s
	}
	if !t.Cut {
		printed(indent, len(t.Printed))
	}
	return lines
}

func trimmed(line md.Line) md.Line {
	for len(line) > 0 && strings.TrimSpace(line[0].Text) == "" {
		line = line[1:]
	}
	if line = slices.Clone(line); len(line) > 0 {
		line[0].Text = strings.TrimLeft(line[0].Text, " ")
	}
	return line
}

// tables has the first run of each of the first loops.
func tables(t *trace.Trace, width int) (lines []md.Line) {
	var shown []trace.Loop
	for i, s := range t.Steps {
		if s.Event != trace.Turns || len(shown) == mostTables || slices.Contains(shown, s.Loops[len(s.Loops)-1]) {
			continue
		}
		if table := t.Table(i); len(table.Turns) > 0 {
			shown = append(shown, table.Loop)
			title := md.Line{{Text: lang.Text("The loop of line {line} in {func}, after each turn", table.Loop.Line, s.Func), Style: md.Heading}}
			more := len(table.Turns) - mostTurns
			table.Turns = table.Turns[:min(len(table.Turns), mostTurns)]
			if lines = md.Paragraphs(lines, append([]md.Line{title}, Table(table, width)...)); more > 0 {
				lines = append(lines, md.Line{{Text: lang.Text("and {number} more{#turns}", more), Style: md.Faint}})
			}
		}
	}
	return lines
}
