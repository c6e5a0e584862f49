// Package verdict lays out for a student a lesson's result, its hints and its solution.
package verdict

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/checker"
	"hanpan/internal/course"
	md "hanpan/internal/markdown"
)

const (
	margin = "           "
	// mostPrinted is how many lines of a student's own prints are shown.
	mostPrinted = 20
)

// Heading returns the lesson with its points, on one line of that width.
func Heading(r checker.LessonResult, width int) md.Line {
	title := r.ID + "  " + course.ByID(r.ID).Title
	points := fmt.Sprintf("%d of %d tasks", r.Points, r.MaxPoints)
	style := md.Plain
	if r.Status == checker.LessonPass {
		style = md.Good
	}
	gap := max(2, min(width, 76)-md.Line{{Text: title}}.Width()-len(points))
	return md.Line{{Text: title, Style: md.Strong}, {Text: strings.Repeat(" ", gap)}, {Text: points, Style: style}}
}

// FirstFailure returns the check that Lines opens, or nil after a pass.
func FirstFailure(r checker.LessonResult) *checker.CheckResult {
	if i := slices.IndexFunc(r.Checks, func(c checker.CheckResult) bool { return c.Status != checker.Pass }); i >= 0 {
		return &r.Checks[i]
	}
	return nil
}

// Lines returns the heading and the body.
func Lines(r checker.LessonResult, width int, advice ...string) []md.Line {
	return append([]md.Line{Heading(r, width), nil}, Body(r, width, advice...)...)
}

// Body returns the tasks, a line each, with the first failure opened. advice
// is put under that failure.
func Body(r checker.LessonResult, width int, advice ...string) (lines []md.Line) {
	for _, note := range r.Notes {
		lines = append(append(lines, block("Note: "+note, "  ", md.Plain, width)...), nil)
	}
	failure := FirstFailure(r)
	if DoesNotBuild(r) {
		return append(lines, block(failure.Message, "", md.Plain, width)...)
	}
	for _, task := range r.Tasks {
		mark := md.Span{Text: "FAIL", Style: md.Bad}
		if task.Passed {
			mark = md.Span{Text: "ok  ", Style: md.Good}
		} else if r.Status == checker.LessonTodo {
			mark = md.Span{Text: "todo"}
		}
		line := md.Line{{Text: "  "}, mark, {Text: fmt.Sprintf("  %d  %s", task.Task, task.Title)}}
		if failure == nil || failure.Task != task.Task {
			lines = append(lines, append(line, md.Span{Text: cause(r.Checks, task.Task), Style: md.Faint}))
			continue
		}
		lines = append(append(lines, line, nil), opened(task, failure, width, advice)...)
		if task.Task < len(r.Tasks) {
			lines = append(lines, nil)
		}
	}
	if failure != nil && r.Status == checker.LessonFail && r.MaxPoints-r.Points > 1 {
		lines = append(lines, nil, md.Line{{Text: fmt.Sprintf("Start with task %d: later tasks may build on it.", failure.Task), Style: md.Faint}})
	}
	return lines
}

// DoesNotBuild reports whether one error keeps every check from running.
func DoesNotBuild(r checker.LessonResult) bool {
	failure := FirstFailure(r)
	return failure != nil && failure.Status == checker.Build && allAlike(r.Checks)
}

// Paragraph wraps a sentence or two.
func Paragraph(text string, style md.Style, width int) []md.Line {
	return block(text, "", style, width)
}

func allAlike(checks []checker.CheckResult) bool {
	return !slices.ContainsFunc(checks, func(c checker.CheckResult) bool { return c.Message != checks[0].Message })
}

// cause says in a word or two how a task that is not opened failed, unless by a wrong result.
func cause(checks []checker.CheckResult, task int) string {
	words := map[checker.CheckStatus]string{
		checker.Build: "not declared as expected", checker.Panic: "crashes", checker.Timeout: "does not finish",
		checker.Memory: "runs out of memory", checker.Exit: "exits",
	}
	for _, c := range checks {
		if c.Task == task && words[c.Status] != "" {
			return "  (" + words[c.Status] + ")"
		}
	}
	return ""
}

func opened(task checker.TaskResult, failure *checker.CheckResult, width int, advice []string) []md.Line {
	// Messages with an excerpt need the room.
	indent := margin
	if failure.Status != checker.Fail {
		indent = "    "
	}
	var lines []md.Line
	if failure.Status != checker.Build && !strings.EqualFold(failure.Name, task.Title) {
		lines = block("Check: "+failure.Name, indent, md.Faint, width)
	}
	lines = append(lines, block(strings.TrimRight(failure.Message, "\n"), indent, md.Plain, width)...)
	if printed := strings.Split(strings.TrimRight(failure.Output, "\n"), "\n"); failure.Output != "" {
		lines = append(lines, nil, md.Line{{Text: indent + "Your code printed:"}})
		for _, text := range printed[:min(len(printed), mostPrinted)] {
			if runes := []rune(text); len(runes) > 200 {
				text = string(runes[:200]) + "..."
			}
			lines = append(lines, md.Line{{Text: indent + "| ", Style: md.Faint}, {Text: text}})
		}
		if len(printed) > mostPrinted {
			lines = append(lines, md.Line{{Text: indent + "| and more", Style: md.Faint}})
		}
	}
	if task.Mistake != nil || len(advice) > 0 {
		lines = append(lines, nil)
	}
	if task.Mistake != nil {
		lines = append(lines, block(task.Mistake.Text, indent, md.Strong, width)...)
	}
	for _, text := range advice {
		lines = append(lines, block(text, indent, md.Plain, width)...)
	}
	return lines
}

// block indents text, and wraps its sentences. Values and code stay as they are.
func block(text, indent string, style md.Style, width int) []md.Line {
	var lines []md.Line
	for _, text := range strings.Split(text, "\n") {
		parts := []md.Line{{{Text: strings.ReplaceAll(text, "\t", "    "), Style: style}}}
		if room := max(min(width, 100)-len(indent), 20); !strings.Contains(text, "  ") && parts[0].Width() > room {
			parts = parts[0].Wrap(room)
		}
		for _, part := range parts {
			if part.String() == "" {
				part = nil
			} else {
				part = append(md.Line{{Text: indent}}, part...)
			}
			lines = append(lines, part)
		}
	}
	return lines
}

// Advice lays out what gofmt and vet found after a pass.
func Advice(advice []string, width int) []md.Line {
	if len(advice) == 0 {
		return nil
	}
	lines := []md.Line{nil, {{Text: "Advice, which does not change the result:", Style: md.Strong}}}
	for _, text := range advice {
		lines = append(lines, block(text, "  ", md.Plain, width)...)
	}
	return lines
}
