package verdict

import (
	"slices"
	"strings"

	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/result"
)

// mostInGist is how many lines a small screen can keep in view.
const mostInGist = 7

// FailureFirst is Body for a small screen. gist is the failure's task, call, got and want, in a few lines that fit the width.
func FailureFirst(r result.LessonResult, width int) (gist, rest []md.Line) {
	const indent = "  "
	failure := FirstFailure(r)
	if failure == nil || DoesNotBuild(r) {
		return nil, Body(r, width)
	}
	task, shown := r.Tasks[failure.Task-1], *failure
	// A panic's place is in the paragraph after its call.
	paragraphs := ruleFirst(strings.Split(failure.Message, "\n\n"))
	count := 1
	if failure.Status != result.Fail && len(paragraphs) > 1 && placedLine.MatchString(paragraphs[1]) {
		count = 2
	}
	head := strings.Join(paragraphs[:count], "\n")
	for _, line := range message(head, indent, width) {
		gist = append(gist, line.Fold(width)...)
	}
	if len(gist) < mostInGist {
		shown.Message = strings.Join(paragraphs[count:], "\n\n")
	} else {
		gist = shortened(head, indent, width)
	}
	gist = slices.Insert(gist, 0, taskLine(r, task, manner(nil, task))[1:].Cut(width))

	// The cause comes first: it is the one to act on.
	if failure.Status != result.Build {
		rest = causeLines(task, indent, width)
	}
	task.Found, shown.Name = nil, task.Title
	if details := opened(task, &shown, indent, width, nil); len(details) > 0 && details[0] != nil {
		rest = slices.Concat(rest, []md.Line{nil}, details)
	} else {
		rest = append(rest, details...)
	}
	rest = append(rest, nil)
	for _, other := range r.Tasks {
		if other.Task == task.Task && !strings.EqualFold(failure.Name, task.Title) {
			rest = append(append(rest, taskLine(r, other, "")), block(lang.Text("Check: {name}", failure.Name), margin(), md.Faint, width)...)
		} else {
			rest = append(rest, taskLine(r, other, manner(r.Checks, other)))
		}
	}
	if len(r.Notes) > 0 {
		rest = slices.Concat([]md.Line{nil}, notes(r, width), rest[1:])
	}
	return gist, rest
}

// shortened gives the call, got and want a line each: their first, or else the one in which got and want differ.
func shortened(head, indent string, width int) (lines []md.Line) {
	gotLabel, wantLabel := Labels()
	var parts [][]string
	for i, line := range strings.Split(head, "\n") {
		if i == 0 || strings.HasPrefix(line, gotLabel) || strings.HasPrefix(line, wantLabel) || placedLine.MatchString(line) {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], line)
	}
	if n := len(parts); n >= 2 && strings.HasPrefix(parts[n-1][0], wantLabel) && strings.HasPrefix(parts[n-2][0], gotLabel) {
		got, want := parts[n-2], parts[n-1]
		under := strings.Repeat(" ", md.Line{{Text: wantLabel}}.Width())
		value := func(line string) string {
			for _, start := range []string{gotLabel, wantLabel, under} {
				if rest, found := strings.CutPrefix(line, start); found {
					return rest
				}
			}
			return strings.TrimSpace(line)
		}
		for i := 1; i < min(len(got), len(want)) && value(got[i-1]) == value(want[i-1]); i++ {
			parts[n-2], parts[n-1] = []string{gotLabel + "... " + value(got[i])}, []string{wantLabel + "... " + value(want[i])}
		}
	}
	for _, part := range parts[:min(len(parts), mostInGist-1)] {
		if len(part) > 1 {
			part[0] += " ..."
		}
		lines = append(lines, message(part[0], indent, 2*width)[0].Cut(width))
	}
	return lines
}

// faultMark starts the line of a project's session that breaks a rule.
const faultMark = "  > "

// ruleFirst puts that line and its rule ahead of a project's session, which may fill the screen.
func ruleFirst(paragraphs []string) []string {
	if len(paragraphs) < 3 {
		return paragraphs
	}
	call, session := paragraphs[0], paragraphs[1]
	for line := range strings.SplitSeq(session, "\n") {
		if strings.HasPrefix(line, faultMark) {
			return slices.Concat([]string{call + "\n" + line}, paragraphs[2:], []string{session})
		}
	}
	return paragraphs
}
