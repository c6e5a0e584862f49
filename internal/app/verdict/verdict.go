// Package verdict lays out for a student a lesson's result, its hints and its solution.
package verdict

import (
	"fmt"
	"slices"
	"strings"

	"hanpan/internal/course"
	"hanpan/internal/lang"
	md "hanpan/internal/markdown"
	"hanpan/internal/result"
)

// mostPrinted is how many lines of a student's own prints are shown.
const mostPrinted = 20

// Heading returns the lesson with its points, on one line of that width.
func Heading(l *course.Lesson, r result.LessonResult, width int) md.Line {
	title := r.ID + "  " + l.Title
	points := lang.Text("{passed} of {total} tasks", r.Points, r.MaxPoints)
	style := md.Plain
	if r.Status == result.LessonPass {
		style = md.Good
	}
	gap := max(2, min(width, 76)-md.Line{{Text: title + points}}.Width())
	return md.Line{{Text: title, Style: md.Strong}, {Text: strings.Repeat(" ", gap)}, {Text: points, Style: style}}
}

// FirstFailure returns the check that Lines opens, or nil after a pass.
func FirstFailure(r result.LessonResult) *result.CheckResult {
	if r.Partial {
		return &r.Checks[len(r.Checks)-1]
	}
	if i := slices.IndexFunc(r.Checks, func(c result.CheckResult) bool { return c.Status != result.Pass }); i >= 0 {
		return &r.Checks[i]
	}
	return nil
}

// Lines returns the heading and the body.
func Lines(l *course.Lesson, r result.LessonResult, width int, advice ...string) []md.Line {
	return append([]md.Line{Heading(l, r, width), nil}, Body(r, width, advice...)...)
}

// Body returns the tasks, a line each, with the first failure opened. advice
// is put under that failure.
func Body(r result.LessonResult, width int, advice ...string) (lines []md.Line) {
	lines = notes(r, width)
	failure := FirstFailure(r)
	if DoesNotBuild(r) {
		return slices.Concat(lines, Message(failure.Message, width), despiteError(r, width))
	}
	for _, task := range r.Tasks {
		if failure == nil || failure.Task != task.Task {
			lines = append(lines, taskLine(r, task, manner(r.Checks, task)))
			continue
		}
		// Messages with an excerpt need the room.
		indent := margin()
		if failure.Status != result.Fail {
			indent = "    "
		}
		lines = append(append(lines, taskLine(r, task, manner(nil, task)), nil), opened(task, failure, indent, width, advice)...)
		if task.Task < len(r.Tasks) {
			lines = append(lines, nil)
		}
	}
	if failure != nil && r.Status == result.LessonFail && r.MaxPoints-r.Points > 1 {
		lines = append(lines, nil, md.Line{{Text: lang.Text("Start with task {task}: later tasks may build on it.", failure.Task), Style: md.Faint}})
	}
	return lines
}

// AfterError is Lines for a lesson whose compile error has been shown already.
func AfterError(l *course.Lesson, r result.LessonResult, width int) []md.Line {
	lines := append([]md.Line{Heading(l, r, width)}, despiteError(r, width)...)
	if len(r.Notes) == 0 {
		return lines
	}
	return slices.Concat(lines, []md.Line{nil}, notes(r, width))
}

func notes(r result.LessonResult, width int) (lines []md.Line) {
	for _, note := range r.Notes {
		lines = append(append(lines, block(lang.Text("Note: {note}", note), "  ", md.Plain, width)...), nil)
	}
	return lines
}

func taskLine(r result.LessonResult, task result.TaskResult, how string) md.Line {
	mark := Mark(result.LessonFail)
	if task.Passed {
		mark = Mark(result.LessonPass)
	} else if r.Status == result.LessonTodo {
		mark = md.Span{Text: Mark(result.LessonTodo).Text}
	}
	line := md.Line{{Text: "  "}, mark, {Text: fmt.Sprintf("  %d  %s", task.Task, task.Title)}}
	if how != "" {
		line = append(line, md.Span{Text: "  (" + how + ")", Style: md.Faint})
	}
	return line
}

// despiteError lists how the tasks did on the declarations that compile, unless the error stops them all.
func despiteError(r result.LessonResult, width int) []md.Line {
	if !r.Partial || !slices.ContainsFunc(r.Checks, func(c result.CheckResult) bool { return c.Status != result.Build }) {
		return nil
	}
	lines := slices.Concat([]md.Line{nil}, block(lang.Text("The lesson cannot pass until it compiles. The rest was tried all the same:"), "", md.Plain, width), []md.Line{nil})
	tests := r.Checks[:len(r.Checks)-1]
	for _, task := range r.Tasks {
		first := slices.IndexFunc(tests, func(c result.CheckResult) bool { return c.Task == task.Task && c.Status != result.Pass })
		why := manner(tests, task)
		switch {
		case task.Passed || task.FollowsFrom > 0:
		case first < 0:
			why = lang.Text("right, but the error costs a point")
		case tests[first].Status == result.Build:
			why = lang.Text("does not compile")
		}
		lines = append(lines, taskLine(r, task, why))
	}
	return lines
}

// DoesNotBuild reports whether Go refuses the lesson, or one error keeps every check from running.
func DoesNotBuild(r result.LessonResult) bool {
	failure := FirstFailure(r)
	return failure != nil && failure.Status == result.Build && (r.Partial || allAlike(r.Checks))
}

// Paragraph wraps a sentence or two.
func Paragraph(text string, style md.Style, width int) []md.Line {
	return block(text, "", style, width)
}

func allAlike(checks []result.CheckResult) bool {
	return !slices.ContainsFunc(checks, func(c result.CheckResult) bool { return c.Message != checks[0].Message })
}

// manner says in a word or two how a task that is not opened failed, unless by a wrong result.
func manner(checks []result.CheckResult, task result.TaskResult) string {
	if task.FollowsFrom > 0 {
		return lang.Text("this may follow from task {followsFrom}", task.FollowsFrom)
	}
	words := map[result.CheckStatus]lang.Message{
		result.Build: "not declared as expected", result.Panic: "crashes{#task}", result.Timeout: "does not finish",
		result.Memory: "runs out of memory", result.Exit: "exits{#task}",
	}
	for _, c := range checks {
		if c.Task == task.Task && words[c.Status] != "" {
			return words[c.Status].String()
		}
	}
	return ""
}

func opened(task result.TaskResult, failure *result.CheckResult, indent string, width int, advice []string) []md.Line {
	var lines []md.Line
	if failure.Status != result.Build && !strings.EqualFold(failure.Name, task.Title) {
		lines = block(lang.Text("Check: {name}", failure.Name), indent, md.Faint, width)
	}
	if failure.Message != "" {
		lines = append(lines, message(failure.Message, indent, width)...)
	}
	if printed := strings.Split(strings.TrimRight(failure.Output, "\n"), "\n"); failure.Output != "" {
		lines = append(lines, nil, md.Line{{Text: indent + lang.Text("Your code printed:")}})
		for _, text := range printed[:min(len(printed), mostPrinted)] {
			if runes := []rune(text); len(runes) > 200 {
				text = string(runes[:200]) + "..."
			}
			lines = append(lines, md.Line{{Text: indent + "| ", Style: md.Faint}, {Text: text}})
		}
		if len(printed) > mostPrinted {
			lines = append(lines, md.Line{{Text: indent + "| " + lang.Text("and more"), Style: md.Faint}})
		}
	}
	if task.Mistake != nil {
		lines = append(append(lines, nil), block(task.Mistake.Text, indent, md.Strong, width)...)
	}
	if failure.Status != result.Build {
		lines = append(lines, causeLines(task, indent, width)...)
	}
	if len(advice) > 0 {
		lines = append(lines, nil)
	}
	for _, text := range advice {
		lines = append(lines, block(text, indent, md.Plain, width)...)
	}
	return lines
}

func room(indent string, width int) int { return max(min(width, 100)-len(indent), 20) }

// block indents text, and wraps its sentences. Values and code stay as they are.
func block(text, indent string, style md.Style, width int) []md.Line {
	var lines []md.Line
	for _, text := range strings.Split(text, "\n") {
		parts := []md.Line{{{Text: strings.ReplaceAll(text, "\t", "    "), Style: style}}}
		if !strings.Contains(text, "  ") && parts[0].Width() > room(indent, width) {
			parts = parts[0].Wrap(room(indent, width))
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
	lines := []md.Line{nil, {{Text: lang.Text("Advice, which does not change the result:"), Style: md.Strong}}}
	for _, text := range advice {
		lines = append(lines, block(text, "  ", md.Plain, width)...)
	}
	return lines
}
