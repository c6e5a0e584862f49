package stepper

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"hanpan/internal/app/steps"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/trace"
	"hanpan/tui/internal/paint"
	"hanpan/tui/internal/shell"
)

// leastForColumns is the width from which the code stands beside the rest.
const leastForColumns = 120

// Draw draws the code, the variables and the calls, and in the last row what the step is.
func (s *View) Draw(c paint.Canvas) {
	s.drawStatus(c.Row(c.H - 1))
	body := c.Sub(0, 0, c.W, c.H-1)
	split := body.H / 2
	if !s.asTable && s.trace.Printed == "" {
		split = max(split, min(body.H-s.valueRows-2, body.H*2/3))
	}
	code, values := body.Sub(0, 0, body.W, split), body.Sub(0, split, body.W, body.H-split)
	side := values.Sub(values.W*5/8, 0, values.W-values.W*5/8, values.H)
	calls, printed := side, side.Sub(0, side.H/2, side.W, side.H-side.H/2)
	switch {
	case c.W >= leastForColumns:
		code, side = body.Sub(0, 0, body.W*11/20, body.H), body.Sub(body.W*11/20, 0, body.W-body.W*11/20, body.H)
		values, side = side.Sub(0, 0, side.W, side.H*3/5), side.Sub(0, side.H*3/5, side.W, side.H-side.H*3/5)
		calls, printed = side, side.Sub(0, side.H/2, side.W, side.H-side.H/2)
	case s.asTable:
		calls.H = 0
	default:
		values = values.Sub(0, 0, values.W-side.W, values.H)
	}
	if s.drawCode(code); s.asTable {
		s.drawTable(values)
	} else {
		s.drawVariables(values)
	}
	if calls.H > 0 && s.trace.Printed != "" {
		calls = calls.Sub(0, 0, calls.W, calls.H-printed.H)
		s.drawPrinted(printed)
	}
	if calls.H > 0 {
		s.drawCalls(calls)
	}
}

func drawLines(c paint.Canvas, lines []md.Line) {
	for y, line := range lines[:min(len(lines), max(c.H, 0))] {
		shell.DrawLine(c.Row(y), 0, line.Cut(c.W))
	}
}

func frame(c paint.Canvas, title lang.Message) paint.Canvas {
	c.Frame(title.String(), c.Theme.Dim)
	return c.Inset(2, 1)
}

func (s *View) drawCode(c paint.Canvas) {
	step := s.trace.Steps[s.at]
	c.Frame(path.Base(steps.FileName(step)), c.Theme.Dim)
	lines, page := s.sources[step.File], c.Inset(1, 1)
	// The view moves by half pages, so that the code holds still while a loop turns.
	stride, previous := max(page.H/2, 1), 0
	top := max(0, min((step.Line-1-page.H/4)/stride*stride, len(lines)-page.H))
	if before := s.trace.Steps[s.trace.BackOver(s.at)]; before.Call == step.Call {
		previous = before.Line
	}
	for i := top; i < min(len(lines), top+page.H); i++ {
		row, number, mark := page.Row(i-top), c.Theme.Dim, ' '
		switch i + 1 {
		case step.Line:
			row.Fill(c.Theme.Button)
			if number, mark = c.Theme.Selected, '►'; step.Event == trace.Panics {
				number = c.Theme.Loss
			}
		case previous:
			mark = '·'
		}
		row.Text(0, 0, fmt.Sprintf("%c%3d ", mark, i+1), number)
		shell.DrawLine(row, 6, lines[i].Cut(row.W-6))
	}
}

// emptyPoints fades a board's empty points. Stones keep their letters, as ● in a dark theme's ink would look white.
var emptyPoints = strings.NewReplacer("  .", "  ·")

func (s *View) drawVariables(c paint.Canvas) {
	step, page := s.trace.Steps[s.at], frame(c, "Variables")
	var lines []md.Line
	firstChange := -1
	if step.Event == trace.Returns {
		lines, firstChange = steps.Value(md.Span{Text: lang.Text("returns "), Style: md.Good}, step.Returned, md.Strong), 0
	}
	for _, v := range step.Vars {
		mark, style := "  ", md.Plain
		if v.Changed {
			if mark, style = "* ", md.Heading; firstChange < 0 {
				firstChange = len(lines)
			}
		}
		if isBoard := strings.Contains(v.Value, "\n"); isBoard && c.Pictures() {
			v.Value = emptyPoints.Replace(v.Value)
		}
		for _, line := range steps.Variable(v, mark, style) {
			for i, part := range line.Fold(page.W - 4) {
				if i > 0 {
					part = append(md.Line{{Text: "    "}}, part...)
				}
				lines = append(lines, part)
			}
		}
	}
	pages := max((len(lines)+page.H-1)/max(page.H, 1), 1)
	top := min(max(firstChange, 0), max(len(lines)-page.H, 0))
	if s.drawnPage = top / max(page.H, 1); s.page >= 0 {
		s.drawnPage = s.page % pages
		top = s.drawnPage * page.H
	}
	if drawLines(page, lines[top:]); pages > 1 {
		c.Inset(2, 0).Right(c.H-1, lang.Text(" {first}-{last} of {all} · Tab ", top+1, min(top+page.H, len(lines)), len(lines)), c.Theme.Accent)
	}
}

func (s *View) drawTable(c paint.Canvas) {
	loop, turn := s.loop()
	page := frame(c, lang.With("The loop of line {line}, after each turn", loop.Loop.Line))
	lines := steps.Table(loop, page.W)
	top := max(0, min(turn-page.H/2, len(loop.Turns)-page.H+1))
	if turn >= 0 {
		page.Row(1 + turn - top).Fill(c.Theme.Button)
		c.Set(1, 2+turn-top, '►', c.Theme.Accent)
	}
	drawLines(page, append(lines[:1:1], lines[1+top:]...))
	c.Inset(2, 0).Right(c.H-1, lang.Text(" turn {turn} of {turns} ", turn+1, len(loop.Turns)), c.Theme.Dim)
}

func (s *View) drawCalls(c paint.Canvas) {
	stack, title := s.trace.Stack(s.at), lang.Message("Calls")
	if s.concurrent {
		title = lang.With("Calls of goroutine {goroutine}", stack[0].Goroutine)
	}
	page := frame(c, title)
	var lines []md.Line
	for i, step := range stack[:min(len(stack), max(page.H, 0))] {
		line := md.Line{{Text: step.Func}, {Text: lang.Text(", line {line}", step.Line), Style: md.Faint}}
		if i == 0 {
			line[0].Style = md.Strong
		} else if i == page.H-1 && len(stack) > page.H {
			line = md.Line{{Text: lang.Text("and {calls} more", len(stack)-i), Style: md.Faint}}
		}
		lines = append(lines, line)
	}
	drawLines(page, lines)
}

func (s *View) drawPrinted(c paint.Canvas) {
	page, text := frame(c, "Printed"), s.trace.Printed[:s.trace.Steps[s.at].Printed]
	if s.at == len(s.trace.Steps)-1 && !s.trace.Cut {
		text = s.trace.Printed
	}
	var lines []md.Line
	all := slices.Collect(strings.Lines(text))
	for _, line := range all[max(0, len(all)-page.H):] {
		lines = append(lines, md.Line{{Text: strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    ")}})
	}
	drawLines(page, lines)
}

// drawStatus says what the step is.
func (s *View) drawStatus(c paint.Canvas) {
	step, isLast := s.trace.Steps[s.at], s.at == len(s.trace.Steps)-1
	text, style := lang.Text("Line {line} runs next. A * marks what has just changed.", step.Line), c.Theme.Text
	switch {
	case step.Event == trace.Panics:
		text, style = lang.Text("Line {line} panics, which ends the call.", step.Line), c.Theme.Bad
	case isLast && s.trace.Cut:
		text, style = steps.CutNote.String(), c.Theme.Accent
	case step.Event == trace.Declares:
		text = lang.Text("No statement runs. The result comes from this declaration.")
	case step.Event == trace.Enters:
		text = lang.Text("A call of {function} begins.", steps.Where(step, s.concurrent))
	case step.Event == trace.Returns:
		text = lang.Text("The call of {function} ends.", steps.Where(step, s.concurrent))
	case isLast:
		text = lang.Text("That was the last step.")
	}
	c.Text(1, 0, text, style)
}
