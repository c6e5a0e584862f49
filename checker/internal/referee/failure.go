package referee

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"hanpan/checker/internal/judge"
	"hanpan/internal/lang"
)

// How much of a session is shown around the line at fault.
const (
	linesBefore = 30
	linesAfter  = 3
	longestLine = 120
)

// Fail ends the check at this line. The message states the rule, and is what a known mistake is
// recognised by, together with a message in a first hole called {rule}. Other values do not count.
func (l Line) Fail(m lang.Message, values ...any) { l.session.fail(l.index, m, values) }

// FailHere is Fail for the point at which the program waits or has ended.
func (s *Session) FailHere(m lang.Message, values ...any) { s.fail(len(s.lines), m, values) }

func (s *Session) fail(at int, m lang.Message, values []any) {
	rule := m.ID()
	if holes := lang.Holes(rule); len(values) > 0 && holes[0].Name == "rule" {
		rule += " " + values[0].(lang.Message).ID()
	}
	s.program.call.Fail(s.t, s.asked, judge.Failure{Why: lang.With("{session}\n\n{rule}", s.show(at), lang.With(m, values...)), Rule: rule})
}

// show returns the session as it went, with an arrow at a line, or past the last.
func (s *Session) show(at int) string {
	var shown []string
	for _, line := range s.lines {
		text := strings.TrimRight(line.printed, " \t")
		if utf8.RuneCountInString(text) > longestLine {
			text = string([]rune(text)[:longestLine]) + "..."
		}
		if text != "" && line.typed != "" {
			text += " "
		}
		shown = append(shown, text+line.typed)
	}
	switch {
	case s.Waiting():
		// The prompt and the wait share a line.
		last := len(shown) - 1
		shown[last], at = strings.TrimSpace(shown[last]+" "+lang.Text("[waits for input]")), min(at, last)
	case s.Status() != 0:
		shown = append(shown, lang.Text("[ends, with exit status {status}]", s.Status()))
	default:
		shown = append(shown, lang.Text("[ends]"))
	}
	var rows []string
	for _, name := range slices.Sorted(maps.Keys(s.asked.Files)) {
		rows = append(rows, "  | "+lang.Text("[starts with the file {name}: {content:.60q}]", name, s.asked.Files[name]))
	}
	first, end := max(at-linesBefore, 0), min(at+linesAfter+1, len(shown))
	if first > 0 {
		rows = append(rows, "  | "+lang.Count(first, "[{count} earlier line]", "[{count} earlier lines]").String())
	}
	for i := first; i < end; i++ {
		mark := "  | "
		if i == at {
			mark = "  > "
		}
		rows = append(rows, strings.TrimRight(mark+shown[i], " "))
	}
	return strings.Join(rows, "\n")
}
