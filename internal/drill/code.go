package drill

import (
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// Fill returns the code with text in its gap, at the gap's indentation.
func (d Drill) Fill(text string) string {
	var lines []string
	for line := range strings.SplitSeq(d.Code, "\n") {
		if indent, rest, found := strings.Cut(line, Gap); found && strings.TrimSpace(indent+rest) == "" {
			line = indent + strings.ReplaceAll(text, "\n", "\n"+indent)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// GapLine returns the index of the code's line that is the gap, or -1.
func (d Drill) GapLine() int {
	return slices.IndexFunc(strings.Split(d.Code, "\n"), func(line string) bool { return strings.TrimSpace(line) == Gap })
}

// Signature returns the first line of the function to write.
func (d Drill) Signature() string {
	first, _, _ := strings.Cut(d.Answer, "\n")
	return first
}

// Shuffled returns the lines to put in order, as they are shown. Sorting them tells nothing of the answer.
func (d Drill) Shuffled() []string {
	var right []string
	for line := range strings.SplitSeq(d.Answer, "\n") {
		right = append(right, strings.TrimSpace(line))
	}
	shown := slices.Sorted(slices.Values(right))
	if slices.Equal(shown, right) {
		slices.Reverse(shown)
	}
	return shown
}

// Indent joins lines of Go, each indented by the brackets that are open before it.
func Indent(lines []string) string {
	indented, depth := make([]string, len(lines)), 0
	for i, line := range lines {
		line = strings.TrimSpace(line)
		isCase := strings.HasPrefix(line, "case ") || strings.HasPrefix(line, "default:")
		if isCase {
			depth = max(depth, 1) // its switch may be above these lines
		}
		tabs := depth
		if isCase || strings.IndexAny(line, "})") == 0 {
			tabs--
		}
		indented[i] = strings.Repeat("\t", max(tabs, 0)) + line
		depth += min(max(openBrackets(line), -1), 1)
	}
	return strings.Join(indented, "\n")
}

// openBrackets counts those that code opens, less those that it closes.
func openBrackets(code string) (open int) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	for _, tok, _ := s.Scan(); tok != token.EOF; _, tok, _ = s.Scan() {
		switch tok {
		case token.LPAREN, token.LBRACE:
			open++
		case token.RPAREN, token.RBRACE:
			open--
		}
	}
	return open
}
