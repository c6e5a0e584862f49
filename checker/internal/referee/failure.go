package referee

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"hanpan/checker/internal/judge"
)

// Rule is a sentence that is handed to Fail as a value, and is a part of the rule all the same.
// Other values, such as cards and sums, do not tell one broken rule from another.
type Rule string

// How much of a session is shown around the line at fault.
const (
	linesBefore = 30
	linesAfter  = 3
	longestLine = 120
)

// Fail ends the check at this line. The format states the rule, and is what a known mistake
// is recognised by, so put the session's own values in the arguments.
func (l Line) Fail(format string, args ...any) { l.session.fail(l.index, format, args) }

// FailHere is Fail for the point at which the program waits or has ended.
func (s *Session) FailHere(format string, args ...any) { s.fail(len(s.lines), format, args) }

func (s *Session) fail(at int, format string, args []any) {
	rule := format
	for _, arg := range args {
		if part, ok := arg.(Rule); ok {
			rule += " " + string(part)
		}
	}
	s.program.call.Fail(s.t, s.asked, judge.Failure{Why: s.show(at) + "\n\n" + fmt.Sprintf(format, args...), Rule: rule})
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
		shown[last], at = strings.TrimSpace(shown[last]+" [waits for input]"), min(at, last)
	case s.Status() != 0:
		shown = append(shown, fmt.Sprintf("[ends, with exit status %d]", s.Status()))
	default:
		shown = append(shown, "[ends]")
	}
	var rows []string
	for _, name := range slices.Sorted(maps.Keys(s.asked.Files)) {
		rows = append(rows, fmt.Sprintf("  | [starts with the file %s: %.60q]", name, s.asked.Files[name]))
	}
	first, end := max(at-linesBefore, 0), min(at+linesAfter+1, len(shown))
	if first > 0 {
		rows = append(rows, fmt.Sprintf("  | [%d earlier lines]", first))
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
