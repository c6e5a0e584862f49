package verdict

import (
	"regexp"
	"slices"
	"strings"

	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/result"
)

var (
	placedLine  = regexp.MustCompile(`^\S.*\.go:\d+: `)
	excerptLine = regexp.MustCompile(`^(  \d+ \| )(.*)`)
)

// Message lays out what the checker says of a failure, in colour.
func Message(text string, width int) []md.Line { return message(text, "", width) }

func message(text, indent string, width int) (lines []md.Line) {
	got, want := Labels()
	styles := map[string]md.Style{strings.TrimSpace(got): md.Bad, strings.TrimSpace(want): md.Good}
	for i, text := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
		label, value, _ := strings.Cut(text, "  ")
		switch excerpt := excerptLine.FindStringSubmatch(text); {
		case excerpt != nil:
			lines = append(lines, slices.Concat(md.Line{{Text: indent + excerpt[1], Style: md.Faint}}, md.Code(excerpt[2])[0]))
		case styles[label] != md.Plain:
			lines = append(lines, md.Line{{Text: indent}, {Text: label, Style: styles[label]}, {Text: "  " + strings.ReplaceAll(value, "\t", "    ")}})
		case strings.HasPrefix(text, faultMark), placedLine.MatchString(text) && (i == 0 || lines[len(lines)-1] == nil):
			lines = append(lines, block(text, indent, md.Bad, width)...)
		default:
			lines = append(lines, block(text, indent, md.Plain, width)...)
		}
	}
	return lines
}

// Causes lays out those of the failure that Lines opens, for a verdict that was shown before they were found.
func Causes(r result.LessonResult, width int) []md.Line {
	if failure := FirstFailure(r); failure != nil && failure.Status != result.Build {
		return causeLines(r.Tasks[failure.Task-1], "", width)
	}
	return nil
}

func causeLines(task result.TaskResult, indent string, width int) (lines []md.Line) {
	for _, c := range task.Causes() {
		lines = append(lines, nil, md.Line{{Text: indent}, {Text: lang.Text("Look at {file}:{line}", c.File, c.Line), Style: md.Heading}})
		var text md.Line
		for i, part := range strings.Split(c.Text, "`") {
			if i%2 == 1 {
				text = append(text, md.Span{Text: "`" + part + "`", Style: md.InlineCode})
			} else {
				text = append(text, md.Span{Text: part})
			}
		}
		for _, line := range text.Wrap(room(indent, width)) {
			lines = append(lines, append(md.Line{{Text: indent}}, line...))
		}
	}
	return lines
}

// WithPaths returns a result whose files are named by path, which is given them from the workspace's root.
func WithPaths(r result.LessonResult, path func(string) string) result.LessonResult {
	r.Checks, r.Tasks = slices.Clone(r.Checks), slices.Clone(r.Tasks)
	for i := range r.Checks {
		r.Checks[i].Message = Paths(r.Checks[i].Message, path)
	}
	for i, task := range r.Tasks {
		r.Tasks[i].Found = nil
		for _, c := range task.Causes() {
			c.File = path(c.File)
			r.Tasks[i].AddCause(c)
		}
	}
	return r
}

// lessonPath is a lesson's folder, or a file in it, but not the end of an import's path.
var lessonPath = regexp.MustCompile(`(?m)(^| )lessons/\d+-[\w-]+(/[^\s:]+)?`)

// Paths is WithPaths for one message.
func Paths(text string, path func(string) string) string {
	return lessonPath.ReplaceAllStringFunc(text, func(found string) string {
		name := strings.TrimPrefix(found, " ")
		return strings.TrimSuffix(found, name) + path(name)
	})
}
