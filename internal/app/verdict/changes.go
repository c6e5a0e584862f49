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
	var all, added []markedLine
	var differs []bool
	for _, pair := range marked(alignEnds(withoutComments(before), withoutComments(after))) {
		if pair[0].mark.Style == md.Plain && pair[1].mark.Style == md.Plain && !pair[0].absent && !pair[1].absent {
			all, added = append(append(all, added...), pair[1]), nil
			continue
		}
		if !pair[0].absent {
			all = append(all, pair[0])
		}
		if !pair[1].absent {
			added = append(added, pair[1])
		}
	}
	for _, line := range append(all, added...) {
		differs = append(differs, line.mark.Style != md.Plain)
	}
	skipping := false
	for i, line := range append(all, added...) {
		// A function's first line says where a change is.
		if slices.Contains(differs[max(i-aroundChange, 0):min(i+aroundChange+1, len(differs))], true) || strings.HasPrefix(line.String(), "func ") {
			lines, skipping = append(lines, line.fold(width)...), false
		} else if !skipping {
			lines, skipping = append(lines, md.Line{{Text: "      ...", Style: md.Faint}}), true
		}
	}
	return lines
}

// alignEnds is align, but pairs the last lines first, or a function's closing brace might be taken for a loop's.
func alignEnds(left, right []md.Line) [][2]*md.Line {
	l, r := len(left), len(right)
	for l > 0 && r > 0 && left[l-1].String() == right[r-1].String() {
		l, r = l-1, r-1
	}
	return append(align(left[:l], right[:r]), align(left[l:], right[r:])...)
}

func withoutComments(code string) (lines []md.Line) {
	for _, line := range md.Code(code) {
		if line = slices.DeleteFunc(line, func(s md.Span) bool { return s.Style == md.Comment }); strings.TrimSpace(line.String()) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
