package verdict

import (
	"slices"
	"strings"

	md "hanpan/internal/markdown"
)

// aroundChange is how many lines are kept on each side of one that differs.
const aroundChange = 4

// Removed and Added start the lines that only the first, or only the second, of two listings has.
var Removed, Added = md.Span{Text: "- ", Style: md.Bad}, md.Span{Text: "+ ", Style: md.Good}

// Changes lays out how some declarations differ: - marks a line that only before has,
// and + one that only after has. Comments, and lines far from a change, are left out.
func Changes(before, after string, width int) (lines []md.Line) {
	// Indentation counts, or a function's closing brace would be taken for a loop's.
	text := func(line md.Line) string { return strings.TrimRight(line.String(), " ") }
	var all, added []markedLine
	for _, pair := range align(withoutComments(before), withoutComments(after), text) {
		old, changed := pair[0], pair[1]
		if old != nil && changed != nil && text(*old) == text(*changed) {
			all, added = append(append(all, added...), markedLine{Line: *old, mark: md.Span{Text: "  "}}), nil
			continue
		}
		if old != nil {
			all = append(all, markedLine{Line: md.Line{{Text: text(*old), Style: md.Faint}}, mark: Removed})
		}
		if changed != nil {
			added = append(added, markedLine{Line: *changed, mark: Added})
		}
	}
	all = append(all, added...)
	differs, skipping := func(line markedLine) bool { return line.mark == Removed || line.mark == Added }, false
	for i, line := range all {
		// A function's first line says where a change is.
		near := all[max(i-aroundChange, 0):min(i+aroundChange+1, len(all))]
		if slices.ContainsFunc(near, differs) || strings.HasPrefix(line.String(), "func ") || !skipping && line.String() == "}" {
			lines, skipping = append(lines, line.fold(width)...), false
		} else if !skipping {
			lines, skipping = append(lines, md.Line{{Text: "      ...", Style: md.Faint}}), true
		}
	}
	return lines
}

func withoutComments(code string) (lines []md.Line) {
	for _, line := range md.Code(code) {
		if line = slices.DeleteFunc(line, func(s md.Span) bool { return s.Style == md.Comment }); strings.TrimSpace(line.String()) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
